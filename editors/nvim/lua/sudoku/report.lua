--- A window below the file for a list that may be long. The cursor stays in the file, where `u` acts.
local notify = require("sudoku.notify")
local say = require("sudoku.language").say

local M = {}

local HEIGHT = 10

---@type integer?
local report

function M.close()
  if report and vim.api.nvim_buf_is_valid(report) then
    vim.api.nvim_buf_delete(report, { force = true })
  end
  report = nil
end

---@param buf integer the file that it is about
---@param name string
---@param lines string[]
function M.show(buf, name, lines)
  M.close()
  report = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_name(report, "sudoku://" .. name)
  vim.api.nvim_buf_set_lines(report, 0, -1, true, lines)
  vim.bo[report].modifiable, vim.bo[report].bufhidden = false, "wipe"
  vim.keymap.set("n", "q", "<Cmd>quit<CR>", { buffer = report, desc = say("report.close") })
  local has_room, win = pcall(vim.api.nvim_open_win, report, false, { split = "below", height = 1, style = "minimal" })
  if not has_room then
    return notify.info(table.concat(lines, "\n"))
  end
  vim.wo[win][0].wrap, vim.wo[win][0].linebreak = true, true
  local room = math.min(HEIGHT, math.ceil(vim.api.nvim_win_get_height(0) / 2))
  vim.api.nvim_win_set_height(win, math.min(vim.api.nvim_win_text_height(win, {}).all, room))
  vim.api.nvim_create_autocmd("QuitPre", {
    group = vim.api.nvim_create_augroup("sudoku.report", {}),
    buffer = buf,
    once = true,
    desc = "Close the report with its file",
    callback = M.close,
  })
end

return M
