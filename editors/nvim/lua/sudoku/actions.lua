--- Applying one kind of code action without a menu.
local notify = require("sudoku.notify")
local say = require("sudoku.language").say
local server = require("sudoku.server")
local typing = require("sudoku.typing")

local M = {}

--- The lines given to the command, or else the cursor.
---@param target sudoku.Target
---@param encoding 'utf-8'|'utf-16'|'utf-32'
---@return lsp.Range
local function range_of(target, encoding)
  if not target.lines then
    return vim.lsp.util.make_range_params(0, encoding).range
  end
  local first, last = target.lines[1] - 1, target.lines[2] - 1
  local text = vim.api.nvim_buf_get_lines(target.buf, last, last + 1, true)[1]
  return {
    start = { line = first, character = 0 },
    ["end"] = { line = last, character = vim.str_utfindex(text, encoding) },
  }
end

--- Makes the edit of the server's action of this kind. Says why if that fails.
---@param target sudoku.Target
---@param kind string
---@param when_absent string
---@return lsp.CodeAction? action
---@return string? refusal why the server offers none, left for the caller to say
local function edit(target, kind, when_absent)
  local buf = target.buf
  if not vim.bo[buf].modifiable then
    return notify.warn(say("action.unmodifiable"))
  end
  local client = server.await_client(buf)
  if not client then
    return
  end

  local tick = vim.b[buf].changedtick
  local ok, actions = server.request(client, buf, "textDocument/codeAction", {
    textDocument = vim.lsp.util.make_text_document_params(buf),
    range = range_of(target, client.offset_encoding),
    context = { diagnostics = {}, only = { kind }, triggerKind = vim.lsp.protocol.CodeActionTriggerKind.Invoked },
  })
  if not ok then
    return
  end
  ---@type lsp.CodeAction?
  local action = actions and actions[1]
  if not action or action.disabled then
    return nil, action and action.disabled.reason or when_absent
  end

  if not action.edit and action.data then
    ok, action = server.request(client, buf, "codeAction/resolve", action)
    if not ok then
      return
    elseif action.disabled then
      return nil, action.disabled.reason
    end
  end
  if vim.b[buf].changedtick ~= tick then
    return notify.warn(say("action.overtaken"))
  end

  if action.edit then
    typing.as_plain_text(buf, function()
      vim.lsp.util.apply_workspace_edit(action.edit, client.offset_encoding)
    end)
  end
  return action
end

--- Applies the server's action of this kind, or says why there is none.
---@param target sudoku.Target
---@param kind string
---@param when_absent string
function M.apply(target, kind, when_absent)
  local action, refusal = edit(target, kind, when_absent)
  local client = server.client(target.buf)
  if refusal then
    notify.warn(refusal)
  elseif action and action.command and client then
    client:exec_cmd(action.command, { bufnr = target.buf })
  elseif action then
    -- The title says what was replaced or assumed, and no menu has shown it.
    notify.at_length(say("action.applied", { title = action.title }))
  end
end

return M
