--- The boards that `:Sudoku print`, `delete`, `reset` and `sort` are for.
local M = {}

--- Takes a word of the command's own out of its argument.
---@param target sudoku.Target
---@param pattern string
---@return string? its first capture, or the word
function M.take(target, pattern)
  local words = vim.split(target.argument or "", "%s+", { trimempty = true })
  for at, word in ipairs(words) do
    local found = word:match("^" .. pattern .. "$")
    if found then
      table.remove(words, at)
      target.argument = #words > 0 and table.concat(words, " ") or nil
      return found
    end
  end
end

--- With neither words nor a range, the board in view.
---@param target sudoku.Target
---@param params table the request's other parameters
---@return table
function M.of(target, params)
  local lines = target.lines or not target.argument and { target.line, target.line } or nil
  -- A board that is gone has the line 0, which leaves an empty range.
  params.lines = lines and (lines[1] > 0 and { lines[1] - 1, lines[2] - 1 } or { 1, 0 })
  params.query = target.argument
  return params
end

return M
