--- The changes that the user asks of the file's history: undo, restore, repair, and a question's button.
local Sync = require("sudoku.sync")
local notices = require("sudoku.notices")
local notify = require("sudoku.notify")
local say = require("sudoku.language").say
local server = require("sudoku.server")

local M = {}

--- Says why if it fails.
---@param buf integer
---@param change table
local function make(buf, change)
  if not vim.bo[buf].modifiable then
    return notify.warn(say("action.unmodifiable"))
  end
  server.revive(buf)
  local failure = server.await_client(buf) and Sync.of(buf):report({ change = change })
  if failure then
    notify.at_length(failure, vim.log.levels.WARN)
  end
end

--- A repair, or a whole version, settles the questions that were waiting.
---@param buf integer
---@param change table
function M.make(buf, change)
  local question, tick = notices.question(buf), vim.b[buf].changedtick
  make(buf, change)
  local is_whole = change.kind == "repair" or change.kind == "restore" and not change.ids
  if is_whole and vim.b[buf].changedtick ~= tick and notices.question(buf) == question then
    notices.drop_questions(buf)
  end
end

--- Presses the button of the latest question.
---@param buf integer
function M.accept(buf)
  local question = notices.take_question(buf)
  local button = question and question.button
  if not button then
    notify.warn(say("notice.no_question"))
  elseif button.change then
    make(buf, button.change)
  elseif button.open then
    local view = require("sudoku.board").focused()
    if view then
      view:close()
    end
    vim.cmd.split(vim.fn.fnameescape(vim.uri_to_fname(button.open)))
  end
end

return M
