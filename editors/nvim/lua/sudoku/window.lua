--- The plugin's own windows, each with a buffer that ends with it.
local M = {}

M.BORDER = 2

---@param lines string[]
---@param enter boolean
---@param config vim.api.keyset.win_config a float, unless it names a split
---@return integer win
---@return integer buf
function M.open(lines, enter, config)
  local buf = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_lines(buf, 0, -1, true, lines)
  vim.bo[buf].modifiable, vim.bo[buf].bufhidden = false, "wipe"
  local usual = config.split and {} or { relative = "editor", row = 0, col = 0, width = 1, border = "rounded" }
  local win =
    vim.api.nvim_open_win(buf, enter, vim.tbl_extend("keep", config, usual, { height = 1, style = "minimal" }))
  local options = vim.wo[win][0]
  options.wrap, options.linebreak, options.foldenable = true, true, false
  options.scrolloff, options.sidescrolloff, options.winfixbuf = 0, 0, enter
  return win, buf
end

--- The most that a float can show inside its border.
---@return integer columns
---@return integer rows
function M.room()
  return math.max(vim.o.columns - M.BORDER, 1), math.max(vim.o.lines - vim.o.cmdheight - M.BORDER, 1)
end

---@param win? integer
function M.close(win)
  if win and vim.api.nvim_win_is_valid(win) then
    vim.api.nvim_win_close(win, true)
  end
end

return M
