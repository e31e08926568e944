--- Whether two paths name one file.
local M = {}

--- On Windows a buffer's name has `\` where an autocommand's has `/`, and letter case does not count.
---@param path string
---@return string
local function canonical(path)
  local is_windows = vim.fn.has("win32") == 1
  local normal = vim.fs.normalize(path, { expand_env = false, win = is_windows })
  normal =
    vim.fs.normalize(vim.uv.fs_realpath(normal) or vim.fn.resolve(normal), { expand_env = false, win = is_windows })
  return is_windows and vim.fn.tolower(normal) or normal
end

---@param one string
---@param other string
---@return boolean
function M.is_same(one, other)
  return one == other or canonical(one) == canonical(other)
end

return M
