--- Autocommands. Those of a sudoku buffer share a group, which another file type clears.
local M = {}

M.GROUP = vim.api.nvim_create_augroup("sudoku.buffer", { clear = false })

---@param buf? integer nil listens everywhere
---@param events string|string[]
---@param desc string
---@param callback fun(event: vim.api.keyset.create_autocmd.callback_args): boolean? true ends the listening
---@param group? integer
function M.on(buf, events, desc, callback, group)
  local options = { group = group or M.GROUP, buffer = buf, nested = true, desc = desc, callback = callback }
  vim.api.nvim_create_autocmd(events, options)
end

return M
