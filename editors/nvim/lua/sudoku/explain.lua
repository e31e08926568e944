--- `:Sudoku explain`: what a diagnostic's code means, and what to do about it.
local notify = require("sudoku.notify")
local reader = require("sudoku.reader")
local say = require("sudoku.words").say
local server = require("sudoku.server")

local M = {}

--- The codes under the cursor, or else on its line, the gravest first.
---@param buf integer
---@return string[]
local function codes_at_cursor(buf)
  local line, column = vim.fn.line(".") - 1, vim.fn.col(".") - 1
  local on_line = vim.tbl_filter(function(diagnostic)
    return diagnostic.source == "sudoku"
  end, vim.diagnostic.get(buf, { lnum = line }))
  local here = vim.tbl_filter(function(diagnostic)
    return diagnostic.col <= column and column < diagnostic.end_col
  end, on_line)
  local found, codes = #here > 0 and here or on_line, {}
  table.sort(found, function(a, b)
    return a.severity < b.severity
  end)
  for _, diagnostic in ipairs(found) do
    table.insert(codes, not vim.list_contains(codes, diagnostic.code) and diagnostic.code or nil)
  end
  return codes
end

---@param target sudoku.Target
function M.run(target)
  local pages = {}
  for _, code in ipairs(target.argument and { target.argument } or codes_at_cursor(target.buf)) do
    local answer = server.ask(target.buf, "sudoku/explain", { code = code })
    if not answer then
      return
    end
    table.insert(pages, vim.trim(answer.markdown))
  end
  if #pages == 0 then
    return notify.warn(say("explain-nothing"))
  end
  reader.open(table.concat(pages, "\n\n"), { filetype = "markdown" })
end

return M
