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

vim.keymap.set("n", "gO", "<Cmd>Sudoku goto<CR>", { buffer = buf })
table.insert(undo, "execute 'silent! nunmap <buffer> gO'")

require("sudoku.highlights").define()

-- Neovim only logs a missing server, which looks like a file with no mistakes.
local _, missing = require("sudoku.server").program()
if missing then
  vim.schedule_wrap(vim.notify_once)("Sudoku: " .. missing, vim.log.levels.WARN)
end

vim.api.nvim_clear_autocmds({ group = require("sudoku.events").GROUP, buffer = buf })
local on_disk = require("sudoku.disk").is_plain_file(buf) and { "watch", "write" } or {}
for name in vim.iter({ "file", on_disk, "document", "hover", "typing", "viewport", "cursor", "lens" }):flatten() do
  local feature = require("sudoku." .. name)
  feature.attach(buf)
  table.insert(undo, feature.detach and ("call v:lua.require'sudoku.%s'.detach(bufnr())"):format(name))
end

vim.list_extend(undo, { "unlet! b:editorconfig", "execute 'autocmd! sudoku.buffer * <buffer>'" })
vim.b.undo_ftplugin = table.concat(undo, " | ")
