--- `:Sudoku delete`, `reset` and `sort`.
local edits = require("sudoku.edits")
local notify = require("sudoku.notify")
local say = require("sudoku.words").say
local selection = require("sudoku.selection")

local M = {}

M.ORDERS = { "id", "rating", "progress" }

---@param target sudoku.Target
---@param change table
local function arrange(target, change)
  local answer = edits.ask(target.buf, "sudoku/arrange", selection.of(target, { change = change }))
  if answer then
    edits.apply(target.buf, answer.edits)
    notify.at_length(answer.message)
  end
end

---@param target sudoku.Target
function M.delete(target)
  arrange(target, { kind = "remove" })
end

---@param target sudoku.Target
function M.reset(target)
  arrange(target, { kind = selection.take(target, "hints") and "clearHints" or "reset" })
end

---@param target sudoku.Target
function M.sort(target)
  local order = vim.iter(M.ORDERS):find(function(word)
    return selection.take(target, word) ~= nil
  end)
  if not order then
    return notify.warn(say("command-takes-one-of", { name = "sort", words = table.concat(M.ORDERS, ", ") }))
  end
  target.argument = target.argument or "all"
  arrange(target, { kind = "sort", by = order })
end

return M
