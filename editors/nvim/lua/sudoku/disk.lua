--- A buffer's file on disk, and Neovim's own idea of it.
local M = {}

--- Other plugins read and write remote and compressed files.
---@param buf integer
---@return boolean
function M.is_plain_file(buf)
  local name = vim.api.nvim_buf_get_name(buf)
  local is_packed = vim.list_contains({ "gz", "bz2", "xz", "zst" }, vim.fn.fnamemodify(name, ":e"))
  return vim.bo[buf].buftype == "" and not name:find("^%a[%w+.-]+://") and not is_packed
end

---@param buf integer
---@return string? bytes nil if there is no file to read
function M.read(buf)
  local path = vim.api.nvim_buf_get_name(buf)
  local stat = vim.uv.fs_stat(path)
  local file = stat and stat.type == "file" and io.open(path, "rb")
  if file then
    local bytes = file:read("*a")
    file:close()
    return bytes
  end
end

---@param buf integer
---@return boolean
function M.is_autoread(buf)
  local own = vim.bo[buf].autoread
  return own or own == nil and vim.go.autoread
end

--- Reads the file into a buffer that has no unsaved edits, as an undo step.
---@param buf integer
function M.reload(buf)
  local autoread, tick, wraps = vim.bo[buf].autoread, vim.b[buf].changedtick, {}
  for _, win in ipairs(vim.fn.win_findbuf(buf)) do
    wraps[win] = vim.wo[win].wrap
  end
  vim.api.nvim_buf_call(buf, function()
    vim.bo.autoread = true
    vim.cmd("silent checktime " .. buf)
    vim.cmd(autoread == nil and "set autoread<" or autoread and "setlocal autoread" or "setlocal noautoread")
    -- Neovim goes by the time, which a write may keep.
    if vim.b.changedtick == tick then
      local view, filetype = vim.fn.winsaveview(), vim.bo.filetype
      vim.cmd("silent edit")
      if not vim.b.did_ftplugin or #vim.lsp.get_clients({ bufnr = buf }) == 0 then
        vim.bo.filetype = filetype
      end
      vim.fn.winrestview(view)
    end
  end)
  -- Reading sets the file type afresh, and with it 'wrap', which is the stacked view.
  for win, wrap in pairs(wraps) do
    vim.wo[win][0].wrap = wrap
  end
end

--- True while `mark_as_read` runs. The BufWriteCmd must then write nothing.
M.is_marking = false

--- Tells Neovim that the buffer holds all that the file has, so that it neither warns nor asks (W12, W13,
--- E13, "changed since reading it"). It believes that only of a write, so it gets one that writes nothing.
---@param buf integer
function M.mark_as_read(buf)
  local handlers = vim.api.nvim_get_autocmds({ group = "sudoku.buffer", event = "BufWriteCmd", buffer = buf })
  if #handlers == 0 or vim.o.eventignore ~= "" or not vim.o.write then
    return
  end
  local function pretend_to_write()
    if vim.fn.exists("+eventignorewin") == 0 or vim.o.eventignorewin == "" then
      M.is_marking = true
      pcall(vim.api.nvim_command, "silent lockmarks write!")
      M.is_marking = false
    end
  end
  -- Inside an autocommand that is not nested, the write would be a real one.
  local id = vim.api.nvim_create_autocmd("User", {
    pattern = "SudokuMarkAsRead",
    nested = true,
    callback = function()
      vim.api.nvim_buf_call(buf, pretend_to_write)
    end,
  })
  vim.api.nvim_exec_autocmds("User", { pattern = "SudokuMarkAsRead", modeline = false })
  vim.api.nvim_del_autocmd(id)
end

return M
