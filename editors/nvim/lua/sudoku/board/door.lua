--- Sends moves to the server, makes the edits, and holds the board that comes back.
local edits = require("sudoku.edits")
local say = require("sudoku.words").say
local server = require("sudoku.server")

--- How often the text may change under one move before it is given up.
local ATTEMPTS = 3

---@class sudoku.Door
---@field buf integer the sudoku file
---@field board sudoku.Board
---@field private tick? integer the text that the board shows
---@field private client? vim.lsp.Client the server that sent it
local Door = {}
Door.__index = Door

---@param buf integer
---@return sudoku.Door
function Door.new(buf)
  return setmetatable({ buf = buf, board = { title = "", facts = {}, selected = 0, mode = "play" } }, Door)
end

--- Asks about the board in view, unless the parameters name a position.
---@private
---@param method string
---@param params table
---@return any answer
function Door:ask(method, params)
  params.anchor = not params.position and self.board.anchor or nil
  params.position = params.position or not params.anchor and { line = self.board.line or 0, character = 0 } or nil
  local answer, failure = server.try(self.buf, method, params)
  self.board.message = failure or self.board.message
  return answer
end

--- Shows the board at a position, or else the one in view as it is now.
---@param position? lsp.Position
---@return boolean ok
function Door:read(position)
  local tick = vim.b[self.buf].changedtick
  local board = self:ask("sudoku/board", { position = position })
  if board then
    self.board, self.tick, self.client = board, tick, server.client(self.buf)
  end
  return board ~= nil
end

---@param method "sudoku/play"|"sudoku/newBoard"
---@param params table
---@return boolean? has_edited
function Door:change(method, params)
  local buf = self.buf
  for _ = 1, ATTEMPTS do
    local tick, is_read_only = vim.b[buf].changedtick, vim.bo[buf].readonly or not vim.bo[buf].modifiable
    local played = self:ask(method, vim.tbl_extend("error", params, { readOnly = is_read_only }))
    if not played then
      return
    elseif #played.edits == 0 or vim.b[buf].changedtick == tick then
      edits.apply(buf, played.edits)
      -- After edits the board is read again: the server counts a move once it has seen them.
      self.board, self.tick, self.client = played.board, tick, server.client(buf)
      return #played.edits > 0
    end
  end
  self.board.message = say("board-restless")
end

--- A new server is first told the cell and the mode in view, or a digit would land elsewhere.
---@param move sudoku.Move
function Door:play(move)
  local board = self.board
  if not server.start(self.buf) and server.client(self.buf) ~= self.client then
    self:change("sudoku/play", { move = { kind = "mode", mode = board.mode } })
    self:change("sudoku/play", { move = { kind = "select", cell = board.selected } })
  end
  self:change("sudoku/play", { move = move })
end

--- Follows the text and the server. Without one, the cells might be stale, so they are hidden.
function Door:catch_up()
  local board, client = self.board, server.client(self.buf)
  if not client then
    board.cells, board.help, board.typos, board.offer, board.facts = nil, nil, nil, nil, {}
    board.problem = say("board-paused")
  elseif client ~= self.client then
    self:play({ kind = "select", cell = board.selected })
  elseif self.tick ~= vim.b[self.buf].changedtick then
    self:read()
  end
end

return Door
