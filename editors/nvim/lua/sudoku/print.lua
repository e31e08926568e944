--- `:Sudoku print`: has the server lay out boards as a page, and opens that in the browser.
local notify = require("sudoku.notify")
local say = require("sudoku.words").say
local selection = require("sudoku.selection")
local server = require("sudoku.server")

local M = {}

---@param target sudoku.Target
function M.run(target)
  local solutions, per_sheet = selection.take(target, "solutions"), selection.take(target, "sheet=([1246])")
  local params = { solutions = solutions ~= nil, perSheet = tonumber(per_sheet), save = true }
  local page = server.ask(target.buf, "sudoku/print", selection.of(target, params))
  if page then
    local has_run, opener = pcall(vim.ui.open, page.path)
    local outcome = say(has_run and opener and "print-opened" or "print-not-opened")
    notify.at_length(table.concat({ outcome, page.path, page.message }, "\n"))
  end
end

return M
