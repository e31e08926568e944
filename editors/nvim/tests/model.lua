-- What keys mean, in the simplest terms: boards as arrays of cells, a caret, and a list of undo states.
-- It knows nothing of the plugin or the server.
local M = {}

---@alias Field "pattern"|"state"
---@alias ModelBoard { id: integer, givens: string[], entries: string[] }

---@class Model
---@field boards ModelBoard[]
---@field private history ModelBoard[][]
---@field private now integer
local Model = {}
Model.__index = Model

---@param patterns string[] one Pattern field for each board
---@return Model
function M.new(patterns)
  local boards = {}
  for id, pattern in ipairs(patterns) do
    boards[id] = { id = id, givens = vim.split(pattern, ""), entries = vim.split((" "):rep(81), "") }
  end
  return setmetatable({ boards = boards, history = { vim.deepcopy(boards) }, now = 1 }, Model)
end

---@param row integer
---@param field Field
---@return string
function Model:field(row, field)
  local board, cells = self.boards[row], {}
  for cell, given in ipairs(board.givens) do
    cells[cell] = (field == "pattern" or given ~= " ") and given or board.entries[cell]
  end
  return table.concat(cells)
end

---@return string[]
function Model:lines()
  local lines = {}
  for row, board in ipairs(self.boards) do
    local types = {}
    for cell, given in ipairs(board.givens) do
      types[cell] = given ~= " " and "w" or board.entries[cell] ~= " " and "u" or "p"
    end
    lines[row] =
      table.concat({ self:field(row, "pattern"), table.concat(types), self:field(row, "state"), board.id }, "|")
  end
  return lines
end

--- Writes digits and blanks from a cell on. Other characters, and those past the end, are dropped.
---@param row integer
---@param field Field
---@param cell integer from 1
---@param text string
---@return integer row where the board is now
---@return integer cell the next one
function Model:write(row, field, cell, text)
  for key in text:gsub("0", " "):gmatch("[1-9 ]") do
    local board = self.boards[row]
    if cell > 81 then
      break
    elseif field == "state" then
      board.entries[cell] = board.givens[cell] == " " and key or " "
    elseif board.givens[cell] ~= key then
      if table.concat(board.entries):find("%d") then
        board = { id = #self.boards + 1, givens = vim.deepcopy(board.givens), entries = vim.split((" "):rep(81), "") }
        row = row + 1
        table.insert(self.boards, row, board)
      end
      board.givens[cell] = key
    end
    cell = cell + 1
  end
  return row, cell
end

function Model:end_undo_step()
  self.now = self.now + 1
  self.history = vim.list_slice(self.history, 1, self.now - 1)
  self.history[self.now] = vim.deepcopy(self.boards)
end

---@param step -1|1 undo or redo
---@return boolean moved
function Model:travel(step)
  if not self.history[self.now + step] then
    return false
  end
  self.now = self.now + step
  self.boards = vim.deepcopy(self.history[self.now])
  return true
end

return M
