--- The changes that the user asks of the file's history: undo, restore, repair, and a question's button.
local Sync = require("sudoku.sync")
local notices = require("sudoku.notices")
local notify = require("sudoku.notify")
local say = require("sudoku.words").say
local server = require("sudoku.server")

local M = {}

--- Says why if it fails.
---@param buf integer
---@param change table
local function make(buf, change)
  local failure = not vim.bo[buf].modifiable and say("edit-unmodifiable")
    or server.start(buf)
    or Sync.of(buf):report({ change = change })
  if failure then
    notify.at_length(failure, vim.log.levels.WARN)
  end
end

--- A repair, or a whole version, settles the questions that were waiting.
---@param buf integer
---@param change table
function M.make(buf, change)
  if not vim.api.nvim_buf_is_loaded(buf) then
    return notify.warn(say("file-closed"))
  end
  local question, tick = notices.question(buf), vim.b[buf].changedtick
  make(buf, change)
  local is_whole = change.kind == "repair" or change.kind == "restore" and not change.ids
  if is_whole and vim.b[buf].changedtick ~= tick and notices.question(buf) == question then
    notices.drop_questions(buf)
  end
end

--- Presses the button of the latest question.
---@param target sudoku.Target
function M.accept(target)
  local question = notices.take_question(target.buf)
  local button = question and question.button
  if not button then
    notify.warn(say("notice-no-question"))
  elseif button.change then
    make(target.buf, button.change)
  elseif button.open then
    vim.fn.win_gotoid(vim.fn.bufwinid(target.buf)) -- out of the board's float
    vim.cmd.split(vim.fn.fnameescape(vim.uri_to_fname(button.open)))
  end
end

return M
