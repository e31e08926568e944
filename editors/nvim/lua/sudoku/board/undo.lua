--- Each board's own undo history. Neovim's is of the whole file and knows no pencil marks, so it serves
--- only when its next step is the very move wanted. Otherwise the move is reversed by an edit of its line.
local typing = require("sudoku.typing")

--- Where the player was.
---@alias sudoku.Spot { anchor: unknown, cell: integer, mode: sudoku.Mode }

--- A board on one side of a move.
---@class sudoku.Side
---@field title? string nil before a board that was added from the text
---@field givens? string
---@field text? string its line; nil before it was added, and in a move of marks alone
---@field spot sudoku.Spot

---@class sudoku.Move
---@field before sudoku.Side
---@field after sudoku.Side
---@field marks? sudoku.MarkChange
---@field gap? { line: integer, count: integer } the line of an added board that was undone, and how many were left

---@alias sudoku.Direction "undo"|"redo"
---@alias sudoku.Stacks table<sudoku.Direction, sudoku.Move[]>

---@class sudoku.Undo
---@field private buf integer
---@field private boards table<string, sudoku.Stacks> by title
---@field private native sudoku.Stacks the moves that Neovim's own undo and redo would meet
---@field private tick? integer the text that `native` holds for
local Undo = {}
Undo.__index = Undo

local OPPOSITE = { undo = "redo", redo = "undo" }

---@type table<integer, sudoku.Undo?>
local histories = {}

--- The history outlasts the float, and ends with the buffer.
---@param buf integer
---@return sudoku.Undo
function Undo.of(buf)
  if not histories[buf] then
    histories[buf] = setmetatable({ buf = buf, boards = {}, native = { undo = {}, redo = {} } }, Undo)
    vim.api.nvim_create_autocmd({ "BufDelete", "BufWipeout" }, {
      buffer = buf,
      once = true,
      desc = "Forget the moves on the file's boards",
      callback = function()
        histories[buf] = nil
      end,
    })
  end
  return histories[buf]
end

---@private
---@param title string
---@return sudoku.Stacks
function Undo:stacks(title)
  self.boards[title] = self.boards[title] or { undo = {}, redo = {} }
  return self.boards[title]
end

---@param move sudoku.Move
---@return boolean
local function adds_board(move)
  return move.after.text ~= nil and move.before.text == nil
end

---@param move sudoku.Move
---@param tick? integer the text that it was made on, if it changed that
function Undo:record(move, tick)
  if adds_board(move) then
    self.boards[move.after.title] = nil -- the id may have been another board's
  end
  local stacks = self:stacks(move.after.title)
  table.insert(stacks.undo, move)
  stacks.redo = {}
  if move.before.title then
    self:stacks(move.before.title).redo = {}
  end
  if tick then
    self.native = { undo = tick == self.tick and self.native.undo or {}, redo = {} }
    table.insert(self.native.undo, move)
    self.tick = vim.b[self.buf].changedtick
  end
end

--- Makes in `now` the change from `from` to `to`, and keeps what was changed elsewhere in the line.
---@param now string
---@param from string
---@param to string
---@return string? nil if the same place has been changed since
local function replayed(now, from, to)
  if now == from then
    return to
  elseif #now ~= #from or #to ~= #from then
    return nil
  end
  local bytes = {}
  for at = 1, #now do
    local is_changed = from:byte(at) ~= to:byte(at)
    if is_changed and now:byte(at) ~= from:byte(at) then
      return nil
    end
    bytes[at] = (is_changed and to or now):sub(at, at)
  end
  return table.concat(bytes)
end

---@private
---@param move sudoku.Move
---@param direction sudoku.Direction
---@return boolean is_done
function Undo:travel_natively(move, direction)
  local stack, levels = self.native[direction], vim.bo[self.buf].undolevels
  levels = levels < -1 and vim.go.undolevels or levels
  local is_next = self.tick == vim.b[self.buf].changedtick and stack[#stack] == move
  if not is_next or #self.native.undo + #self.native.redo >= levels then
    return false
  end
  vim.api.nvim_buf_call(self.buf, function()
    vim.cmd("silent " .. direction)
  end)
  table.insert(self.native[OPPOSITE[direction]], table.remove(stack))
  self.tick = vim.b[self.buf].changedtick
  return true
end

---@private
---@param move sudoku.Move
---@param direction sudoku.Direction
---@param line? integer of the board in view
---@return boolean is_done
function Undo:travel_in_text(move, direction, line)
  local buf, count = self.buf, vim.api.nvim_buf_line_count(self.buf)
  local now = line and vim.api.nvim_buf_get_lines(buf, line, line + 1, true)[1]
  local is_empty = count == 1 and vim.api.nvim_buf_get_lines(buf, 0, 1, true)[1] == ""
  local first, last, lines
  if adds_board(move) and direction == "redo" then
    -- A board that was added meanwhile may have the id.
    if move.gap.count == (is_empty and 0 or count) then
      first, last, lines = move.gap.line, is_empty and 1 or move.gap.line, { move.after.text }
    end
  elseif line and adds_board(move) then
    if now == move.after.text then
      first, last, lines, move.gap = line, line + 1, {}, { line = line, count = count - 1 }
    end
  elseif line and now then
    local from, to = move.after.text, move.before.text
    if direction == "redo" then
      from, to = to, from
    end
    local text = from and to and replayed(now, from, to)
    first, last, lines = line, line + 1, text and { text }
  end
  if first and lines and not self:travel_natively(move, direction) then
    typing.in_own_step(buf, function()
      vim.api.nvim_buf_set_lines(buf, first, last, true, lines)
    end)
  end
  return lines ~= nil
end

--- Undoes or redoes the text of a board's next move. The marks are left to the caller.
---@param direction sudoku.Direction
---@param board sudoku.Board
---@param givens? string
---@return sudoku.Move? move
---@return boolean? is_overtaken whether it was skipped, since the board has been changed elsewhere
function Undo:travel(direction, board, givens)
  local stack = self:stacks(board.title)[direction]
  local move = stack[#stack]
  local brings_board = move and direction == "redo" and adds_board(move)
  if not move or board.problem and not brings_board then
    return nil
  end
  table.remove(stack)
  local from, to = move.after, move.before
  if direction == "redo" then
    from, to = to, from
  end
  local is_same_puzzle = brings_board or from.givens == givens
  if not is_same_puzzle or move.after.text and not self:travel_in_text(move, direction, board.line) then
    return nil, true
  end
  table.insert(self:stacks(to.title or board.title)[OPPOSITE[direction]], move)
  return move
end

return Undo
