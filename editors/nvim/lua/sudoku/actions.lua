--- Applying one kind of code action without a menu.
local edits = require("sudoku.edits")
local notify = require("sudoku.notify")
local say = require("sudoku.words").say
local server = require("sudoku.server")
local typing = require("sudoku.typing")

local M = {}

--- Applies the server's action of this kind to the command's lines or the cursor, or says why there is none.
---@param target sudoku.Target
---@param kind string
function M.apply(target, kind)
  local buf, lines, range = target.buf, target.lines, { start = server.cursor(0), ["end"] = server.cursor(0) }
  if lines then
    range.start = { line = lines[1] - 1, character = 0 }
    range["end"] = { line = lines[2] - 1, character = #vim.fn.getline(lines[2]) }
  end
  local context = { diagnostics = {}, only = { kind }, triggerKind = vim.lsp.protocol.CodeActionTriggerKind.Invoked }
  local actions = edits.ask(buf, "textDocument/codeAction", { range = range, context = context })
  local none = kind == "quickfix.renormalize" and "action-no-damage" or "action-no-board"
  ---@type lsp.CodeAction?
  local action = actions and (actions[1] or { title = "", disabled = { reason = say(none) } })
  if action and action.data and not (action.edit or action.disabled) then
    action = edits.ask(buf, "codeAction/resolve", action)
  end
  local client = server.client(buf)
  if not (action and client) then
    return
  elseif action.disabled then
    return notify.warn(action.disabled.reason)
  elseif action.edit then
    typing.as_plain_text(buf, vim.lsp.util.apply_workspace_edit, action.edit, "utf-8")
  end
  if action.command then
    client:exec_cmd(action.command, { bufnr = buf })
  else
    -- The title says what was replaced or assumed, and no menu has shown it.
    notify.at_length(say("action-applied", { title = action.title }))
  end
end

return M
