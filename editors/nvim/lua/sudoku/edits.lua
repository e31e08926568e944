--- Getting edits from the server, and making them.
local notify = require("sudoku.notify")
local say = require("sudoku.words").say
local server = require("sudoku.server")
local typing = require("sudoku.typing")

local M = {}

--- Asks for something that must fit the text as it is now. Says why if that fails.
---@param buf integer
---@param method string
---@param params table
---@return any answer
function M.ask(buf, method, params)
  if not vim.bo[buf].modifiable then
    return notify.warn(say("edit-unmodifiable"))
  end
  local tick = vim.b[buf].changedtick
  local answer = server.ask(buf, method, params)
  if answer and vim.b[buf].changedtick ~= tick then
    return notify.warn(say("edit-overtaken"))
  end
  return answer
end

--- Neovim would make an empty line of the line end that closes the text.
---@param buf integer
---@param edits lsp.TextEdit[]
local function apply(buf, edits)
  local is_empty = #edits == 1 and vim.deep_equal(vim.api.nvim_buf_get_lines(buf, 0, 2, false), { "" })
  for _, edit in ipairs(edits) do
    if is_empty or edit.range.start.line >= vim.api.nvim_buf_line_count(buf) then
      edit.newText = edit.newText:gsub("\r?\n$", "")
    end
  end
  vim.lsp.util.apply_text_edits(edits, buf, "utf-8")
  -- A line end that the last line lacked has come in as an empty line.
  local count = vim.api.nvim_buf_line_count(buf)
  if not vim.bo[buf].endofline and count > 1 and vim.api.nvim_buf_get_lines(buf, -2, -1, true)[1] == "" then
    vim.api.nvim_buf_set_lines(buf, -2, -1, true, {})
    vim.bo[buf].endofline = true
  end
end

--- Makes the edits as an undo step of their own.
---@param buf integer
---@param edits lsp.TextEdit[]
function M.apply(buf, edits)
  if #edits > 0 then
    vim.api.nvim_buf_call(buf, function()
      vim.cmd("let &l:undolevels = &l:undolevels")
      typing.as_plain_text(buf, apply, buf, edits)
      vim.cmd("let &l:undolevels = &l:undolevels")
    end)
  end
end

return M
