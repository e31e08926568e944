if vim.b.did_ftplugin or vim.fn.has("nvim-0.11") == 0 then
  return
end
vim.b.did_ftplugin = 1

local buf = vim.api.nvim_get_current_buf()

-- A space is an empty cell, so nothing may add, drop or convert one on its own.
local options = {
  autoindent = false,
  smartindent = false,
  cindent = false,
  lisp = false,
  indentexpr = "-1", -- makes `=` keep the leading spaces
  indentkeys = "",
  expandtab = true,
  shiftwidth = 1,
  softtabstop = 1,
  varsofttabstop = "",
  textwidth = 0,
  wrapmargin = 0,
  formatoptions = "",
  comments = "",
  fixendofline = true,
}
local undo = {}
for name, value in pairs(options) do
  vim.bo[buf][name] = value
  table.insert(undo, "setlocal " .. name .. "<")
end

-- 'wrap' is the stacked view, which the other three would shift.
for name, value in pairs({ wrap = false, linebreak = false, breakindent = false, showbreak = "NONE" }) do
  vim.wo[0][0][name] = value
  table.insert(undo, "setlocal " .. name .. "<")
end

-- An .editorconfig meant for source code would undo the options above, and the CRLF.
vim.b.editorconfig = false

require("sudoku.highlights").define()
require("sudoku.server").warn_if_missing()

local group = vim.api.nvim_create_augroup("sudoku.buffer", { clear = false })
vim.api.nvim_clear_autocmds({ group = group, buffer = buf })
require("sudoku.file").after_read(buf, group)
if require("sudoku.disk").is_plain_file(buf) then
  require("sudoku.watch").attach(buf, group)
  require("sudoku.write").attach(buf, group)
end
require("sudoku.server").follow_renames(buf, group)
require("sudoku.hover").colour_floats(buf, group)
require("sudoku.typing").attach(buf, group)
require("sudoku.viewport").attach(buf, group)
require("sudoku.cursor").attach(buf, group)
require("sudoku.lens").attach(buf, group)

table.insert(undo, "call v:lua.require'sudoku.typing'.detach(bufnr())")
table.insert(undo, "call v:lua.require'sudoku.viewport'.detach(bufnr())")
table.insert(undo, "call v:lua.require'sudoku.cursor'.clear(bufnr())")
table.insert(undo, "call v:lua.require'sudoku.watch'.detach(bufnr())")
table.insert(undo, "unlet! b:editorconfig")
table.insert(undo, "execute 'autocmd! sudoku.buffer * <buffer>'")
vim.b.undo_ftplugin = table.concat(undo, " | ")
