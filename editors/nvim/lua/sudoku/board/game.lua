--- The board behind the float, and the moves on it. Each call waits for the server, so keys typed
--- meanwhile stay in Neovim's own queue, in order.
local server = require("sudoku.server")

local ATTEMPTS = 3

---@class sudoku.Cell
---@field digit integer
---@field kind string
---@field conflict boolean
---@field candidates integer[]

---@class sudoku.Board
---@field anchor? unknown
---@field line? integer
---@field title string
---@field facts string[]
---@field problem? string
---@field cells? sudoku.Cell[]
---@field cursor? integer

---@alias sudoku.Candidate { cell: integer, digit: integer }

--- What a hint or a nudge points to.
---@class sudoku.Preview
---@field cells integer[]
---@field eliminate sudoku.Candidate[]
---@field place? sudoku.Candidate set when a second Hint would apply it

---@class sudoku.Game
---@field buf integer the sudoku file
---@field board sudoku.Board
---@field cell integer the selected cell, from 0, row by row
---@field edits_givens boolean
---@field shows_candidates boolean
---@field message? string
---@field preview? sudoku.Preview
---@field private anchor? unknown
---@field private tick? integer the text that `board` was read from
---@field private moves table<integer, { before: unknown, after: unknown, cell: integer }> by undo number
local Game = {}
Game.__index = Game

---@param buf integer
---@return sudoku.Game
function Game.new(buf)
  local board = { title = "No board", facts = {} }
  local game = { buf = buf, board = board, cell = 0, edits_givens = false, shows_candidates = false, moves = {} }
  return setmetatable(game, Game)
end

---@private
---@param method string
---@param params table
---@return any result nil if the request failed, which has been reported
function Game:request(method, params)
  local client = server.await_client(self.buf)
  params.textDocument = vim.lsp.util.make_text_document_params(self.buf)
  return client and (select(2, server.request(client, self.buf, method, params)))
end

---@private
---@param command string
---@return integer undo_number
function Game:run_in_file(command)
  return vim.api.nvim_buf_call(self.buf, function()
    vim.cmd(command)
    return vim.fn.undotree().seq_cur
  end)
end

--- Neovim ends an undo step by itself only in the current buffer.
---@private
---@return integer undo_number
function Game:end_undo_step()
  return self:run_in_file("let &l:undolevels = &l:undolevels")
end

---@private
---@return boolean
function Game:can_change()
  if not vim.bo[self.buf].modifiable then
    self.message = "The file cannot be changed: 'modifiable' is off."
  end
  return vim.bo[self.buf].modifiable
end

--- Reads the board at a position, or else the one shown or its neighbour.
---@param where { position?: lsp.Position, step?: integer }
---@return boolean ok
function Game:load(where)
  local tick = vim.b[self.buf].changedtick
  local anchor = not where.position and self.anchor or nil
  local position = where.position or not anchor and { line = self.board.line or 0, character = 0 } or nil
  ---@type sudoku.Board?
  local board = self:request("sudoku/board", { anchor = anchor, position = position, step = where.step })
  if board then
    self.board, self.anchor, self.tick = board, board.anchor, tick
    self.cell = where.position and board.cursor or self.cell
  end
  return board ~= nil
end

--- Reads the board again if the text has changed.
function Game:catch_up()
  while self.tick ~= vim.b[self.buf].changedtick do
    if self.preview then
      self:dismiss()
    end
    if not self:load({}) then
      return
    end
  end
end

function Game:dismiss()
  self.message, self.preview = nil, nil
end

--- Applies the edits that the server answers with, as one undo step.
---@private
---@param method string
---@param params table
---@return boolean ok
function Game:change(method, params)
  self:dismiss()
  for _ = 1, self:can_change() and ATTEMPTS or 0 do
    local tick = vim.b[self.buf].changedtick
    local played, client = self:request(method, params), server.client(self.buf)
    if not (played and client) then
      return false
    elseif vim.b[self.buf].changedtick == tick then
      if #played.edits > 0 then
        self:end_undo_step()
        server.apply_edits(client, self.buf, played.edits)
        local before = params.anchor or played.anchor
        self.moves[self:end_undo_step()] = { before = before, after = played.anchor, cell = self.cell }
      end
      self.anchor, self.message = played.anchor, played.message
      return true
    end
    self.message = "The text kept changing, so the move was not made."
  end
  return false
end

---@param move { kind: string, cell?: integer, digit?: integer }
function Game:play(move)
  if self.anchor then
    self:change("sudoku/play", { anchor = self.anchor, move = move })
  end
end

---@param digit integer 0 clears the cell
function Game:put(digit)
  self:play({ kind = self.edits_givens and "give" or "enter", cell = self.cell, digit = digit })
end

---@param difficulty? string without one, the board is empty and opens for its givens
---@return boolean ok
function Game:add_board(difficulty)
  local ok = self:change("sudoku/newBoard", { difficulty = difficulty })
  if ok then
    self.cell, self.edits_givens = 0, not difficulty
  end
  return ok
end

---@param step -1|1
function Game:step(step)
  local line = self.board.line
  self:dismiss()
  if self:load({ step = step }) and self.board.line == line then
    self.message = step < 0 and "There is no earlier board." or "There is no later board."
  end
end

function Game:nudge()
  local hint = self.anchor and self:request("sudoku/hint", { anchor = self.anchor })
  if hint then
    self.message, self.preview = hint.nudge, { cells = hint.area, eliminate = {} }
  end
end

--- The first call shows the hint, and the second applies it.
function Game:hint()
  local shown = self.preview and self.preview.place
  if shown then
    self.cell = shown.cell
    return self:play({ kind = "hint" })
  end
  local hint = self.anchor and self:request("sudoku/hint", { anchor = self.anchor })
  if hint then
    self.message, self.preview = hint.explanation or hint.nudge, hint
    self.cell = hint.place and hint.place.cell or self.cell
  end
end

--- Undoes or redoes in the file. If that was a move made here, goes to its board and cell.
---@param command "undo"|"redo"
function Game:travel(command)
  self:dismiss()
  if not self:can_change() then
    return
  end
  local from, to = self:end_undo_step(), self:run_in_file("silent " .. command)
  require("sudoku.guard").after_undo(self.buf)
  local move = self.moves[command == "undo" and from or to]
  if from == to then
    self.message = ("There is nothing to %s."):format(command)
  elseif move then
    self.anchor, self.cell = command == "undo" and move.before or move.after, move.cell
  else
    self.message = command == "undo" and "Undid a change to the file." or "Redid a change to the file."
  end
end

function Game:save()
  require("sudoku.file").save_for_game(self.buf)
end

return Game
