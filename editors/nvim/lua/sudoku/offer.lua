--- After a hint in the text whose reason is long, offers its steps on the board.
local note = require("sudoku.note")
local say = require("sudoku.language").say

local M = {}

---@type { buf: integer, line: integer, cell: integer, text: string?, cursor: integer }?
local latest

---@param buf integer
---@param line integer
---@return string?
local function text_at(buf, line)
  return vim.api.nvim_buf_get_lines(buf, line, line + 1, false)[1]
end

---@param buf integer
---@param line integer from 0
---@param cell integer
---@param message string
function M.show(buf, line, cell, message)
  latest = { buf = buf, line = line, cell = cell, text = text_at(buf, line), cursor = vim.fn.line(".") - 1 }
  note.show({ message, say("hint.offer") })
end

--- The hint on offer, unless its board has changed or the cursor has gone to another.
---@param buf integer
---@return { line: integer, cell: integer }?
function M.take(buf)
  local hint, cursor = latest, vim.fn.line(".") - 1
  latest = nil
  if hint and hint.buf == buf and hint.text == text_at(buf, hint.line) then
    return (cursor == hint.line or cursor == hint.cursor) and hint or nil
  end
end

return M
