--- The board behind the float, and the moves on it. Each move waits for the server, so keys typed
--- meanwhile stay in Neovim's own queue, in order.
local Help = require("sudoku.board.help")
local Typos = require("sudoku.board.typos")
local Undo = require("sudoku.board.undo")
local language = require("sudoku.language")
local server = require("sudoku.server")
local store = require("sudoku.board.store")
local typing = require("sudoku.typing")

local say = language.say

local ATTEMPTS = 3

local NOTHING_TO = {
  undo = "undo.nothing",
  redo = "redo.nothing",
}
local OVERTAKEN = {
  undo = "undo.overtaken",
  redo = "redo.overtaken",
}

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

---@alias sudoku.Mode "play"|"pencil"|"givens"

--- The language counts too: undo knows a board by its title, and would take a new title for a new board.
---@alias sudoku.BoardSource { tick: integer, client: integer, name: string, language: string }

---@class sudoku.Game
---@field buf integer the sudoku file
---@field board sudoku.Board
---@field anchor? unknown
---@field struck sudoku.Candidate[] the board's pencil marks
---@field cell integer the selected cell, from 0, row by row
---@field mode sudoku.Mode
---@field shows_candidates boolean
---@field message? string
---@field marks_problem? string
---@field help? sudoku.Help
---@field typos? sudoku.Typos
---@field is_paused? boolean whether the server cannot be asked, so that no board is shown
---@field on_news fun() called when an answer arrives that no key waits for
---@field private givens? string the key of the marks
---@field private source? sudoku.BoardSource what `board` was read from
local Game = {}
Game.__index = Game

---@param buf integer
---@return sudoku.Game
function Game.new(buf)
  local game = { buf = buf, board = { title = say("board.none"), facts = {} }, struck = {}, cell = 0, mode = "play" }
  game.shows_candidates, game.on_news = false, function() end
  return setmetatable(game, Game)
end

---@private
---@param method string
---@param params table
---@return any result nil if the request failed, which has been reported
function Game:request(method, params)
  local client = server.client(self.buf)
  if client then
    params.textDocument = vim.lsp.util.make_text_document_params(self.buf)
    local _, result = server.request(client, self.buf, method, params)
    -- The file may have been closed during the wait.
    return vim.api.nvim_buf_is_loaded(self.buf) and result or nil
  end
end

---@private
---@return sudoku.BoardSource?
function Game:present_source()
  local client = vim.api.nvim_buf_is_loaded(self.buf) and server.client(self.buf)
  if client then
    return {
      tick = vim.b[self.buf].changedtick,
      client = client.id,
      name = vim.api.nvim_buf_get_name(self.buf),
      language = language.current(),
    }
  end
end

---@private
---@return boolean
function Game:can_change()
  if not vim.bo[self.buf].modifiable then
    self.message = say("board.unmodifiable")
  end
  return vim.bo[self.buf].modifiable
end

function Game:drop_help()
  if self.help and self.help.request then
    self.help.request:drop()
  end
  self.help = nil
end

---@private
function Game:drop_typos()
  if self.typos and self.typos.request then
    self.typos.request:drop()
  end
  self.typos = nil
end

--- Drops all that was said of the board as it was.
function Game:forget_advice()
  self:drop_help()
  self:drop_typos()
end

---@param cells? sudoku.Cell[]
---@return string?
local function givens_of(cells)
  return cells
    and table.concat(vim.tbl_map(function(cell)
      return cell.kind == "given" and cell.digit or "."
    end, cells))
end

--- Reads the board at a position, or else the one shown or its neighbour.
---@param where { position?: lsp.Position, step?: integer }
---@return boolean ok
function Game:load(where)
  local source, old = self:present_source(), self.board
  local anchor = not where.position and self.anchor or nil
  local position = where.position or not anchor and { line = old.line or 0, character = 0 } or nil
  ---@type sudoku.Board?
  local board = source and self:request("sudoku/board", { anchor = anchor, position = position, step = where.step })
  local is_same_server = source and self.source and source.client == self.source.client
  self.source, self.is_paused = board and source, not board
  self.board = board or { title = old.title, line = old.line, facts = {} }
  if not (is_same_server and board and board.title == old.title and vim.deep_equal(board.cells, old.cells)) then
    self:forget_advice()
  end
  if board then
    self.anchor, self.cell = board.anchor, where.position and board.cursor or self.cell
  end
  self.givens = givens_of(self.board.cells)
  return board ~= nil
end

--- Reads the board again if the text or the server has changed, and the marks in any case.
function Game:catch_up()
  while not (self.source and vim.deep_equal(self.source, self:present_source())) do
    if not self:load({}) then
      break
    end
  end
  local struck, problem = {}, nil
  if self.givens then
    struck, problem = store.load(self.givens)
  end
  if self.board.problem or not vim.deep_equal(struck, self.struck) then
    self:drop_help()
  end
  self.struck, self.marks_problem = struck, problem
  if self.mode ~= "givens" or self.board.problem then
    self:drop_typos()
  elseif self.board.cells then
    self.typos = self.typos or Typos.ask(self)
  end
end

function Game:dismiss()
  self.message = nil
  self:drop_help()
end

--- Switches to a mode, or from it back to playing.
---@param mode sudoku.Mode
function Game:toggle(mode)
  self.message, self.mode = nil, self.mode == mode and "play" or mode
  if self.mode == "givens" then
    self:drop_help()
  end
end

---@private
---@param with_text? boolean
---@return sudoku.Side
function Game:side(with_text)
  local line = with_text and self.board.line
  return {
    title = self.anchor and self.board.title,
    givens = self.givens,
    text = line and vim.api.nvim_buf_get_lines(self.buf, line, line + 1, true)[1] or nil,
    spot = { anchor = self.anchor, cell = self.cell, mode = self.mode },
  }
end

--- Applies the edits that the server answers with, as one undo step.
---@private
---@param method string
---@param params table
---@return boolean ok
---@return sudoku.Move? move if the text changed
function Game:change(method, params)
  self:dismiss()
  for _ = 1, self:can_change() and ATTEMPTS or 0 do
    local tick = vim.b[self.buf].changedtick
    if self.source and self.source.tick ~= tick then
      self:load({})
    end
    local played, client = self:request(method, params), server.client(self.buf)
    if not (played and client) then
      self.message = say("board.no_answer")
      return false
    elseif vim.b[self.buf].changedtick == tick then
      local before = self:side(true)
      self.anchor, self.message = played.anchor, played.message
      if #played.edits == 0 then
        return true
      end
      typing.in_own_step(self.buf, function()
        server.apply_edits(client, self.buf, played.edits)
      end)
      local made = vim.b[self.buf].changedtick
      if not self:load({}) or vim.b[self.buf].changedtick ~= made then
        return true
      end
      local move = { before = before, after = self:side(true) }
      if not params.move or before.title ~= move.after.title then
        -- The id of a deleted board in view may be the new one's, and then there is none to go back to.
        before.text, before.title = nil, before.title ~= move.after.title and before.title or nil
      end
      Undo.of(self.buf):record(move, tick)
      return true, move
    end
    self.message = say("board.restless")
  end
  return false
end

---@param move { kind: string, cell?: integer, digit?: integer, givens?: sudoku.Candidate[] }
---@return boolean? ok
---@return sudoku.Move? made
function Game:play(move)
  if self.anchor and not self.is_paused then
    return self:change("sudoku/play", { anchor = self.anchor, move = move })
  end
end

--- Changes the pencil marks, as a move of its own or as part of the one just made.
---@param change sudoku.MarkChange
---@param move? sudoku.Move
function Game:mark(change, move)
  if self.board.problem or not self.givens then
    return
  end
  local made, problem = store.change(self.givens, change)
  if #made.strike + #made.restore == 0 then
    return
  end
  self.message = problem
  if move then
    move.marks = made
  else
    Undo.of(self.buf):record({ before = self:side(), after = self:side(), marks = made })
  end
end

--- The pencil marks of the selected cell.
---@return sudoku.Candidate[]
function Game:struck_here()
  return vim.tbl_filter(function(candidate)
    return candidate.cell == self.cell
  end, self.struck)
end

--- Strikes a candidate of the selected cell, or restores it.
---@private
---@param digit integer 0 restores them all
function Game:pencil(digit)
  local cell = self.board.cells and self.board.cells[self.cell + 1]
  local struck = vim.tbl_filter(function(candidate)
    return digit == 0 or candidate.digit == digit
  end, self:struck_here())
  if not cell then
    return
  elseif cell.digit > 0 then
    self.message = say("pencil.filled")
  elseif digit == 0 or #struck > 0 then
    self:mark({ strike = {}, restore = struck })
  elseif vim.list_contains(cell.candidates, digit) then
    self:mark({ strike = { { cell = self.cell, digit = digit } }, restore = {} })
  else
    self.message = say("pencil.ruled_out", { digit = digit })
  end
end

---@param digit integer 0 clears the cell
function Game:put(digit)
  if self.mode == "pencil" then
    self:pencil(digit)
  else
    self:play({ kind = self.mode == "givens" and "give" or "enter", cell = self.cell, digit = digit })
  end
end

function Game:reset()
  local ok, move = self:play({ kind = "reset" })
  if ok then
    self:mark({ strike = {}, restore = self.struck }, move)
  end
end

---@param difficulty? string without one, the board is empty and opens for its givens
---@return boolean ok
function Game:add_board(difficulty)
  local ok, move = self:change("sudoku/newBoard", { difficulty = difficulty })
  if ok then
    self.cell, self.mode = 0, difficulty and "play" or "givens"
  end
  if move then
    move.after.spot = self:side().spot
  end
  return ok
end

---@param step -1|1
function Game:turn(step)
  local line = self.board.line
  self:dismiss()
  if self:load({ step = step }) and self.board.line == line then
    self.message = step < 0 and say("board.first") or say("board.last")
  elseif self.mode == "givens" then
    -- Or a digit meant as an entry would change another puzzle.
    self.mode = "play"
  end
end

--- Shows a stage of the help, and asks for a step if there is none.
---@param stage number
function Game:show_stage(stage)
  if not self.board.cells or self.board.problem then
    return
  end
  local is_new = not self.help
  self.message, self.help = nil, self.help or Help.ask(self)
  self.mode = self.mode == "givens" and "play" or self.mode
  self.help:go_to(stage)
  if is_new and self.help.request then
    self.help.request:wait_a_moment()
  end
end

--- Applies the step if its conclusion is in view, and otherwise shows this stage.
---@param stage number
function Game:apply_or_show(stage)
  local step = self.help and self.help:is_at_conclusion() and self.help.step
  if not step then
    return self:show_stage(stage)
  end
  self.cell = (step.place or step.eliminate[1] or step.restore[1]).cell
  if step.place then
    self:play({ kind = "reveal", cell = step.place.cell, digit = step.place.digit })
  else
    self.shows_candidates = true
    self:mark({ strike = step.eliminate, restore = step.restore or {} })
  end
end

--- Undoes or redoes a move on the board in view, and goes to its cell.
---@param direction sudoku.Direction
function Game:travel(direction)
  self:dismiss()
  if self.is_paused or not self:can_change() then
    return
  end
  local move, is_overtaken = Undo.of(self.buf):travel(direction, self.board, self.givens)
  if not move then
    self.message = is_overtaken and say(OVERTAKEN[direction]) or self.board.problem or say(NOTHING_TO[direction])
    return
  end
  local side, marks = direction == "undo" and move.before or move.after, move.marks
  if marks then
    local change = direction == "undo" and { strike = marks.restore, restore = marks.strike } or marks
    self.message = select(2, store.change(side.givens, change))
    self.shows_candidates = self.shows_candidates or not move.after.text
  end
  self.anchor, self.cell = side.spot.anchor or self.anchor, side.spot.cell
  if side.title and side.title ~= self.board.title then
    self.mode = side.spot.mode
  end
end

function Game:save()
  require("sudoku.file").save_for_game(self.buf)
end

return Game
