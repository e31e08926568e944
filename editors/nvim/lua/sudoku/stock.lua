--- Tells Neovim's own `vim.notify` and `vim.ui.select` from a plugin's, which has none of their limits.
local M = {}

---@param hook function
---@return boolean
function M.is_stock(hook)
  local source = vim.fs.normalize((debug.getinfo(hook, "S").source:gsub("^@", "")), { expand_env = false })
  return vim.startswith(source, "vim/") or vim.startswith(source, vim.fs.normalize(vim.env.VIMRUNTIME) .. "/")
end

return M
