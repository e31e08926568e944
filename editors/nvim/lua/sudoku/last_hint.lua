--- After a hint in the text whose reason is long, offers its steps on the board.
local note = require("sudoku.note")
local say = require("sudoku.words").say

local M = {}

---@type { buf: integer, line: integer, cell: integer, text: string, cursor: integer }?
local latest

---@param buf integer
---@param line integer from 0
---@param cell integer
---@param message string
function M.show(buf, line, cell, message)
  latest =
    { buf = buf, line = line, cell = cell, text = vim.fn.getbufoneline(buf, line + 1), cursor = vim.fn.line(".") }
  note.show({ message, say("hint-offer") })
end

--- The hint on offer, unless its board has changed or the cursor has gone to another.
---@param buf integer
---@return { line: integer, cell: integer }?
function M.take(buf)
  local hint, cursor = latest, vim.fn.line(".")
  latest = nil
  if hint and hint.buf == buf and hint.text == vim.fn.getbufoneline(buf, hint.line + 1) then
    return (cursor == hint.line + 1 or cursor == hint.cursor) and hint or nil
  end
end

return M
