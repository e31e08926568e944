--- Highlights the cursor's cell in all three fields.
local events = require("sudoku.events")
local server = require("sudoku.server")

local M = {}

local namespace = vim.api.nvim_create_namespace("sudoku.cursor")

---@param buf integer
function M.detach(buf)
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
end

---@param buf integer
local function highlight(buf)
  local position = server.cursor(0)
  local function is_there()
    return vim.api.nvim_get_current_buf() == buf
      and vim.bo.filetype == "sudoku"
      and vim.deep_equal(server.cursor(0), position)
  end
  local function draw(call)
    if call:is_current() and is_there() then
      M.detach(buf)
      for _, found in ipairs(call.answer or {}) do
        local mark = { end_col = found.range["end"].character, hl_group = "SudokuCursor", strict = false }
        vim.api.nvim_buf_set_extmark(buf, namespace, found.range.start.line, found.range.start.character, mark)
      end
    end
  end
  if is_there() then
    server.call(buf, "textDocument/documentHighlight", { position = position }, draw)
  end
end

---@param buf integer
function M.attach(buf)
  local moves = { "CursorMoved", "CursorMovedI", "TextChanged", "TextChangedI", "BufEnter", "LspAttach" }
  events.on(buf, moves, "Highlight the cursor's cell", function()
    vim.schedule_wrap(highlight)(buf) -- on LspAttach, 0.11 does not list the client yet
  end)
  events.on(buf, "BufLeave", "Clear the cursor's cell", function()
    M.detach(buf)
  end)
end

return M
