local boards = require("boards")
local editor = require("editor")

local function health()
  vim.cmd("checkhealth sudoku")
  return table.concat(editor.lines(), "\n")
end

return {
  ["checkhealth finds the server and the buffer"] = function()
    editor.open(boards.file(boards.fresh(7)))
    local report = health()
    editor.contains(report, "OK sudoku-lsp ")
    editor.contains(report, "sudoku.data: the server is attached")
  end,

  ["a missing server is reported, and changes are still saved"] = function()
    vim.env.PATH = vim.fn.getcwd()
    editor.write(boards.fresh(7) .. "\n")
    vim.cmd.edit("sudoku.data")
    editor.await_message("sudoku-lsp was not found")
    editor.contains(editor.said("Sudoku solve"), "cargo install")
    editor.type("A0<Esc>")
    editor.contains(editor.said("Sudoku save"), "sudoku-lsp was not found")
    editor.equal(editor.read(), boards.fresh(70) .. "\n")
    editor.contains(health(), "ERROR sudoku-lsp was not found")
  end,

  ["the game's file is known in any letter case"] = function()
    for _, name in ipairs({ "Sudoku.data", "SUDOKU.DATA", "Sudoku (kopia).Data", "Łatwe.Sudoku.data", "other.data" }) do
      vim.cmd.edit(vim.fn.fnameescape(name))
      editor.equal({ name, vim.bo.filetype == "sudoku" }, { name, name ~= "other.data" })
    end
  end,

  ["every subcommand has help"] = function()
    for _, name in ipairs(vim.fn.getcompletion("Sudoku ", "cmdline")) do
      editor.contains(editor.read(vim.env.TEST_PLUGIN .. "/doc/sudoku.plx"), "\n" .. name .. "\t")
      vim.cmd.help(":Sudoku-" .. name)
      editor.contains(vim.api.nvim_get_current_line(), "*:Sudoku-" .. name .. "*")
    end
  end,

  ["the help tags are current"] = function()
    local doc = vim.env.TEST_PLUGIN .. "/doc/"
    editor.write(editor.read(doc .. "sudoku.txt"), "sudoku.txt")
    editor.write(editor.read(doc .. "sudoku.plx"), "sudoku.plx")
    vim.cmd.helptags(".")
    editor.equal(editor.read(doc .. "tags-pl"), editor.read("tags-pl"))
    editor.equal(editor.read(doc .. "tags"), editor.read("tags"))
  end,
}
