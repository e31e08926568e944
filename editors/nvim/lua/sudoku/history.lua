--- `:Sudoku history`: pick a version, read what differs, and restore the file or one board.
local change = require("sudoku.change")
local choose = require("sudoku.choose")
local notify = require("sudoku.notify")
local reader = require("sudoku.reader")
local say = require("sudoku.words").say
local server = require("sudoku.server")
local window = require("sudoku.window")

local M = {}

--- Offers the whole file, then the boards from the one at the page's cursor, since there may be hundreds.
---@param buf integer
---@param choices { title: string, detail: string, line: integer, change: table }[]
local function offer_to_restore(buf, choices)
  local page, rows, first = vim.api.nvim_get_current_win(), {}, 2
  for index, choice in ipairs(choices) do
    local function restore()
      window.close(page)
      change.make(buf, choice.change)
    end
    rows[index] = { text = choice.title .. (choice.detail == "" and "" or " · " .. choice.detail), run = restore }
    first = choice.line < vim.fn.line(".") and math.max(index, first) or first
  end
  rows = vim.list_extend(vim.list_extend({ rows[1] }, rows, first), rows, 2, first - 1)
  choose(rows, { prompt = say("history-restore"), kind = "sudoku.restore" })
end

---@param buf integer
---@param number integer
local function show_version(buf, number)
  local version = server.ask(buf, "sudoku/version", { number = number })
  local can_restore = version and #version.choices > 0
  if version then
    reader.open(version.page, { footer = can_restore and say("footer-version") or nil })
  end
  if can_restore then
    vim.keymap.set("n", "<CR>", function()
      offer_to_restore(buf, version.choices)
    end, { buffer = true, nowait = true })
  end
end

---@param target sudoku.Target
function M.run(target)
  local history, rows = server.ask(target.buf, "sudoku/history", {}), {}
  for index, version in ipairs(history and history.versions or {}) do
    rows[index] = {
      text = version.title .. " · " .. version.summary,
      run = function()
        show_version(target.buf, version.number)
      end,
    }
  end
  if #rows > 0 then
    choose(rows, { prompt = say("history-prompt"), kind = "sudoku.version" })
  elseif history then
    notify.at_length(history.message, vim.log.levels.WARN)
  end
end

return M
