--- `:Sudoku goto`: picks a board from the list, and opens it.
local List = require("sudoku.list")
local filter = require("sudoku.list.filter")
local notify = require("sudoku.notify")
local say = require("sudoku.language").say
local stock = require("sudoku.stock")

local M = {}

--- Enough to rate a small file, and too short to notice.
local MOMENT_MS = 100
--- The lines of Neovim's own list that are not boards: the prompts, and the rows that page, filter and wait.
local OTHER_LINES = 8

--- A row of the picker: a board, or something to do.
---@alias sudoku.Row { text: string, board?: sudoku.Listed, run?: fun() }

---@param buf integer
---@param list sudoku.List
---@param board sudoku.Listed
local function open(buf, list, board)
  local line = List.locate(buf, list, board)
  if not line then
    return
  end
  if vim.api.nvim_get_current_buf() ~= buf and vim.fn.win_gotoid(vim.fn.bufwinid(buf)) == 0 then
    vim.cmd.sbuffer(buf)
  end
  vim.cmd("normal! m'")
  require("sudoku.board").open(buf, line)
end

---@param boards sudoku.Listed[]
---@return sudoku.Row[]
local function rows_of(boards)
  local width = 0
  for _, board in ipairs(boards) do
    width = math.max(width, vim.api.nvim_strwidth(board.title))
  end
  return vim.tbl_map(function(board)
    local gap = (" "):rep(width - vim.api.nvim_strwidth(board.title) + 2)
    return { text = board.title .. gap .. board.facts, board = board }
  end, boards)
end

--- Neovim's own picker can neither scroll nor filter, so it gets a page at a time and rows that do both.
---@param buf integer
---@param list sudoku.List?
---@param words string
---@param first integer the match to start at
local function pick(buf, list, words, first)
  if not list then
    return
  end
  local found, id = filter.apply(list.boards, words), filter.id(words)
  local unrated = id and 0 or list.unrated
  if #list.boards == 0 then
    return notify.warn(say("list.empty"))
  elseif #found == 0 and unrated == 0 then
    return notify.warn(say("list.no_match", { words = words }))
  elseif #found == 1 and id then
    return open(buf, list, found[1])
  end

  local is_paged = stock.is_stock(vim.ui.select)
  local last = is_paged and first + math.max(vim.o.lines - OTHER_LINES, 1) - 1 or #found
  local rows = rows_of(vim.list_slice(found, first, last))
  local function show_more()
    pick(buf, list, words, last + 1)
  end
  local function ask_for_words()
    vim.ui.input({ prompt = say("list.which"), default = words ~= "" and words .. " " or nil }, function(typed)
      if typed then
        M.run(buf, vim.trim(typed))
      end
    end)
  end
  local function wait_for_ratings()
    pick(buf, List.rate(buf, list), words, 1)
  end
  if last < #found then
    table.insert(rows, { text = say("list.more", { count = #found - last }), run = show_more })
  end
  if last < #found or first > 1 then
    table.insert(rows, { text = say("list.filter"), run = ask_for_words })
  end
  local prompt = say(words == "" and "list.prompt" or "list.prompt_filtered", { count = #found, words = words })
  if unrated > 0 then
    prompt = prompt .. " · " .. say("list.unrated", { count = unrated })
    local row = { text = say("list.wait", { count = unrated }), run = wait_for_ratings }
    table.insert(rows, is_paged and #rows + 1 or 1, row)
  end

  local function text_of(row)
    return row.text
  end
  vim.ui.select(rows, { prompt = prompt, kind = "sudoku.board", format_item = text_of }, function(row)
    if is_paged then
      -- Or the list stays on screen, behind a hit-enter prompt.
      vim.cmd.redraw()
    end
    if row and row.board then
      open(buf, list, row.board)
    elseif row then
      row.run()
    end
  end)
end

---@param buf integer
---@param words string
function M.run(buf, words)
  vim.cmd.redraw()
  pick(buf, List.read(buf, not filter.id(words) and MOMENT_MS or nil), words, 1)
end

return M
