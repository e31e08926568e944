if vim.g.loaded_sudoku then
  return
end
vim.g.loaded_sudoku = true

local say = require("sudoku.words").say

if vim.fn.has("nvim-0.11") == 0 then
  vim.notify("Sudoku: " .. say("plugin-too-old"), vim.log.levels.WARN)
  return
end

vim.lsp.enable("sudoku")

vim.api.nvim_create_user_command("Sudoku", function(invocation)
  require("sudoku.commands").run(invocation)
end, {
  desc = say("command-description"),
  nargs = "?",
  range = true,
  bar = true,
  complete = function(prefix, line, column)
    return require("sudoku.commands").complete(prefix, line:sub(1, column))
  end,
})
