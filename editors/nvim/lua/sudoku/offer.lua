--- After a hint in the text whose reason is long, offers its steps on the board.
local M = {}

local OFFER = "To take the digit back and see the steps, type :Sudoku steps"
local MOST_COLUMNS = 70

---@type { buf: integer, line: integer, cell: integer, text: string?, cursor: integer }?
local latest

---@param buf integer
---@param line integer
---@return string?
local function text_at(buf, line)
  return vim.api.nvim_buf_get_lines(buf, line, line + 1, false)[1]
end

--- In a float, since a message of two lines would wait for a key.
---@param buf integer
---@param line integer from 0
---@param cell integer
---@param message string
function M.show(buf, line, cell, message)
  latest = { buf = buf, line = line, cell = cell, text = text_at(buf, line), cursor = vim.fn.line(".") - 1 }
  local options = { border = "rounded", focusable = false, max_width = MOST_COLUMNS, close_events = { "InsertEnter" } }
  local _, win = vim.lsp.util.open_floating_preview({ message, OFFER }, "", options)
  vim.wo[win][0].linebreak = true
  local cursor, tick = vim.fn.getpos("."), vim.b[buf].changedtick
  vim.api.nvim_create_autocmd({ "CursorMoved", "WinLeave" }, {
    buffer = buf,
    desc = "Close the hint's offer",
    callback = function(event)
      -- The hint's own edit sends a CursorMoved too.
      local is_over = event.event == "WinLeave"
        or tick ~= vim.b[buf].changedtick
        or not vim.deep_equal(cursor, vim.fn.getpos("."))
      if is_over and vim.api.nvim_win_is_valid(win) then
        vim.api.nvim_win_close(win, true)
      end
      return is_over
    end,
  })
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
