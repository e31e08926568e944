--- Opening the floating board. There is one at a time.
local Door = require("sudoku.board.door")
local View = require("sudoku.board.view")
local guide = require("sudoku.guide")
local last_hint = require("sudoku.last_hint")
local notify = require("sudoku.notify")
local server = require("sudoku.server")

local M = {}

---@type sudoku.View?
local view

--- Shows the board, or else why there is none.
---@param door sudoku.Door
---@param has_board? boolean
---@param move? sudoku.Move to begin with
local function show(door, has_board, move)
  if not has_board then
    return notify.at_length(door.board.message or door.board.problem or "", vim.log.levels.WARN)
  elseif view then
    view:close()
  end
  view = View.open(door)
  view:run(move)
end

--- The view, if the cursor is in it.
---@return sudoku.View?
function M.focused()
  return view and view.buf == vim.api.nvim_get_current_buf() and view or nil
end

---@param buf integer
---@param line? integer from 0; nil means the cursor
---@param move? sudoku.Move to begin with
function M.open(buf, line, move)
  local door = Door.new(buf)
  local has_board = door:read(line and { line = line, character = 0 } or server.cursor(0))
  -- The server keeps the mode, but a digit meant as an entry must not change the puzzle.
  show(door, has_board, move or door.board.mode == "givens" and { kind = "mode", mode = "play" } or nil)
end

---@param target sudoku.Target
function M.open_here(target)
  M.open(target.buf)
end

--- Opens a board with its help begun, and takes back the hint that has just offered this.
---@param target sudoku.Target
function M.open_steps(target)
  local hint = last_hint.take(target.buf)
  M.open(target.buf, hint and hint.line, hint and { kind = "teach", cell = hint.cell } or { kind = "nudge" })
end

---@param target sudoku.Target
function M.practise(target)
  if not target.argument then
    return guide.choose(guide.techniques(target.buf))
  end
  local door = Door.new(target.buf)
  door.board.line = math.max(target.line - 1, 0)
  door:change("sudoku/play", { move = { kind = "practise", technique = target.argument } })
  show(door, door.board.practice ~= nil)
end

--- Appends a board of the given difficulty, or an empty one, and opens it.
---@param target sudoku.Target
function M.open_new(target)
  local door = Door.new(target.buf)
  show(door, door:change("sudoku/newBoard", { difficulty = target.argument }))
end

return M
