--- The server's notices about a file. A question comes unasked, so it takes no key: a command answers it.
local notify = require("sudoku.notify")
local reader = require("sudoku.reader")
local report = require("sudoku.report")
local say = require("sudoku.words").say
local server = require("sudoku.server")
local status = require("sudoku.status")

local M = {}

--- How many notices `:Sudoku details` goes back.
local KEPT = 10
local RETRY_MS = 50

---@class sudoku.Notice
---@field kind string
---@field warning boolean
---@field text string
---@field details string[]
---@field button? { title: string, change?: table, open?: string, command?: string }
---@field is_passed? boolean the user has saved since it was asked

--- All lists have the oldest first.
---@alias sudoku.Inbox { recent: sudoku.Notice[], questions: sudoku.Notice[], unshown: sudoku.Notice[] }

---@type table<integer, sudoku.Inbox?>
local inboxes = {}

---@param buf integer
---@return sudoku.Inbox
local function inbox_of(buf)
  local inbox = inboxes[buf] or { recent = {}, questions = {}, unshown = {} }
  inboxes[buf] = inbox
  return inbox
end

--- The subcommand that does what a notice's button does.
---@param notice sudoku.Notice
---@return "save"|"repair"|"accept"|nil
local function subcommand_of(notice)
  local button = notice.button
  if button and button.command == "sudoku.saveForGame" then
    return "save"
  elseif button and notice.kind == "damaged" then
    return "repair"
  end
  return button and "accept"
end

---@param notice sudoku.Notice
---@return string
local function how_to_answer(notice)
  return say("notice-button", { title = notice.button.title, command = subcommand_of(notice) or "" })
end

---@param buf integer
local function show_latest_question(buf)
  local question = M.question(buf)
  local is_shown = question and not question.is_passed
  status.set(buf, "question", question and is_shown and how_to_answer(question) .. " · " .. question.text or nil)
end

--- Waits for the end of the command, whose own message, such as that of a write, would cover these.
---@param buf integer
local function show_unshown(buf)
  if not vim.api.nvim_buf_is_loaded(buf) or vim.v.exiting ~= vim.NIL then
    return
  elseif server.waits > 0 or vim.fn.mode():find("^[cr]") then
    return vim.defer_fn(function()
      show_unshown(buf)
    end, RETRY_MS)
  end
  local inbox, lines, level = inbox_of(buf), {}, vim.log.levels.INFO
  for _, notice in ipairs(inbox.unshown) do
    table.insert(lines, notice.text)
    table.insert(lines, notice.button and how_to_answer(notice))
    if #notice.details > 0 and notice.kind ~= "repaired" then
      table.insert(lines, say("notice-has-details"))
    end
    level = notice.warning and vim.log.levels.WARN or level
  end
  inbox.unshown = {}
  if #lines > 0 then
    notify.at_length(table.concat(lines, "\n"), level)
  end
end

---@param buf integer
---@param notice sudoku.Notice
function M.add(buf, notice)
  local inbox = inbox_of(buf)
  table.insert(inbox.recent, notice)
  inbox.recent = vim.list_slice(inbox.recent, math.max(#inbox.recent - KEPT + 1, 1))
  if subcommand_of(notice) == "accept" then
    inbox.questions = vim.tbl_filter(function(older)
      return not vim.deep_equal(older.button, notice.button)
    end, inbox.questions)
    table.insert(inbox.questions, notice)
    show_latest_question(buf)
  end
  if notice.kind == "repaired" then
    report.show(buf, "repair", notice.details)
  end
  table.insert(inbox.unshown, notice)
  vim.schedule_wrap(show_unshown)(buf)
end

--- The latest question that waits.
---@param buf integer
---@return sudoku.Notice?
function M.question(buf)
  local questions = inbox_of(buf).questions
  return questions[#questions]
end

---@param buf integer
---@return sudoku.Notice?
function M.take_question(buf)
  local question = table.remove(inbox_of(buf).questions)
  show_latest_question(buf)
  return question
end

--- Takes the questions out of view. `:Sudoku accept` still answers them.
---@param buf integer
function M.pass_questions(buf)
  for _, question in ipairs(inbox_of(buf).questions) do
    question.is_passed = true
  end
  show_latest_question(buf)
end

---@param buf integer
function M.drop_questions(buf)
  inbox_of(buf).questions = {}
  show_latest_question(buf)
end

--- Shows the game's status and the latest notices in full, newest first.
---@param target sudoku.Target
function M.show_details(target)
  local game = status.game(target.buf)
  local pages = { game and game.text .. "\n  " .. game.detail }
  for notice in vim.iter(inbox_of(target.buf).recent):rev() do
    local lines = vim.list_extend({ notice.text }, notice.details)
    table.insert(lines, notice == M.question(target.buf) and how_to_answer(notice) or nil)
    table.insert(pages, table.concat(lines, "\n  "))
  end
  if #pages == 0 then
    return notify.warn(say("notice-no-details"))
  end
  reader.open(table.concat(pages, "\n\n"))
end

---@param buf integer
function M.forget(buf)
  inboxes[buf] = nil
end

return M
