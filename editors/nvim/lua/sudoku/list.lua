--- `:Sudoku goto`: picks a board from the server's list, and opens it.
local board = require("sudoku.board")
local choose = require("sudoku.choose")
local notify = require("sudoku.notify")
local say = require("sudoku.words").say
local server = require("sudoku.server")

local M = {}

--- How long the server may rate: too short to notice, and between two reports of progress.
local MOMENT_MS, ROUND_MS = 100, 1000

---@alias sudoku.Listed { line: integer, id: string, title: string, facts: string }

--- The line may have moved while the list was open. Of those that have the id, the nearest is taken.
---@param buf integer
---@param listed sudoku.Listed
local function open(buf, listed)
  local now, line = server.ask(buf, "sudoku/list", { query = listed.id }), math.huge
  for _, other in ipairs(now and now.boards or {}) do
    if other.id == listed.id and math.abs(other.line - listed.line) < math.abs(line - listed.line) then
      line = other.line
    end
  end
  if line == math.huge then
    return now and notify.warn(say("list-gone", { id = listed.id }))
  elseif vim.api.nvim_get_current_buf() ~= buf and vim.fn.win_gotoid(vim.fn.bufwinid(buf)) == 0 then
    vim.cmd.sbuffer(buf)
  end
  vim.cmd("normal! m'")
  board.open(buf, line)
end

---@param buf integer
---@param query string
---@param awaits_ratings? boolean
local function pick(buf, query, awaits_ratings)
  local list = server.ask(buf, "sudoku/list", { query = query, wait = MOMENT_MS })
  while list and awaits_ratings and list.unrated > 0 do
    notify.progress(say("list-waiting", { count = list.unrated }))
    list = server.ask(buf, "sudoku/list", { query = query, wait = ROUND_MS })
  end
  local unrated = list and not list.isId and list.unrated or 0
  if not list then
    return
  elseif not list.isValid then
    return notify.at_length(list.summary, vim.log.levels.WARN)
  elseif list.matches + unrated + #list.practice == 0 then
    return notify.warn(say(query == "" and "list-empty" or "list-no-match", { words = query }))
  elseif list.matches == 1 and list.isId then
    return open(buf, list.boards[1])
  end

  local rows, width = {}, 0
  for _, listed in ipairs(list.boards) do
    width = math.max(width, #listed.title)
  end
  for index, listed in ipairs(list.boards) do
    local text = listed.title .. (" "):rep(width - #listed.title + 2) .. listed.facts
    rows[index] = {
      text = text,
      run = function()
        open(buf, listed)
      end,
    }
  end
  for _, offer in ipairs(list.practice) do
    local function run()
      board.practise({ buf = buf, line = 1, argument = offer.technique })
    end
    table.insert(rows, { text = offer.title, run = run })
  end
  local function ask_for_words()
    vim.ui.input({ prompt = say("list-which") .. " ", default = query ~= "" and query .. " " or nil }, function(typed)
      if typed then
        pick(buf, vim.trim(typed))
      end
    end)
  end
  local function await_ratings()
    pick(buf, query, true)
  end
  choose(rows, {
    prompt = say(query == "" and "list-prompt" or "list-prompt-filtered", { count = list.matches, words = query }),
    kind = "sudoku.board",
    pinned = unrated > 0 and { text = say("list-wait", { count = unrated }), run = await_ratings } or nil,
    filter = { text = say("list-filter"), run = ask_for_words },
  })
end

---@param target sudoku.Target
function M.run(target)
  pick(target.buf, target.argument or "")
end

--- The words to search by.
---@param buf integer
---@return string[]
function M.keywords(buf)
  local list = server.client(buf) and server.try(buf, "sudoku/list", { limit = 0 })
  return vim.tbl_map(function(name)
    return (name:gsub(" ", "-"))
  end, list and list.keywords or {})
end

return M
