--- A window below the file for a list that may be long. The cursor stays in the file, where `u` acts.
local events = require("sudoku.events")
local notify = require("sudoku.notify")
local window = require("sudoku.window")

local M = {}

local HEIGHT = 10

---@type integer?
local report

local function close()
  if report and vim.api.nvim_buf_is_valid(report) then
    vim.api.nvim_buf_delete(report, { force = true })
  end
end

--- Takes the place of the last report.
---@param buf integer the file that it is about
---@param name string
---@param lines string[]
function M.show(buf, name, lines)
  close()
  if #lines == 0 then
    return
  end
  local has_room, win, shown = pcall(window.open, lines, false, { split = "below", win = vim.fn.bufwinid(buf) })
  if not has_room then
    return notify.info(table.concat(lines, "\n"))
  end
  report = shown
  vim.api.nvim_buf_set_name(shown, "sudoku://" .. name)
  vim.keymap.set("n", "q", "<Cmd>quit<CR>", { buffer = shown })
  local room = math.min(HEIGHT, math.ceil(vim.api.nvim_win_get_height(0) / 2))
  vim.api.nvim_win_set_height(win, math.min(vim.api.nvim_win_text_height(win, {}).all, room))
  events.on(buf, "QuitPre", "Close the report with its file", close, vim.api.nvim_create_augroup("sudoku.report", {}))
end

return M
