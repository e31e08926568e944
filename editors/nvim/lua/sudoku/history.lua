--- `:Sudoku history`: pick a version, read what differs, and restore the file or one board.
local change = require("sudoku.change")
local choose = require("sudoku.choose")
local notify = require("sudoku.notify")
local reader = require("sudoku.reader")
local say = require("sudoku.language").say
local server = require("sudoku.server")

local M = {}

---@alias sudoku.Choice { title: string, detail: string, line: integer, change: table }

--- Says why if it fails.
---@param buf integer
---@param method string
---@param params table
---@return table?
local function ask(buf, method, params)
  if not vim.api.nvim_buf_is_loaded(buf) then
    return notify.warn(say("list.closed"))
  end
  server.revive(buf)
  local client = server.await_client(buf)
  if client then
    params.textDocument = vim.lsp.util.make_text_document_params(buf)
    return select(2, server.request(client, buf, method, params))
  end
end

--- The whole file, then the boards from the one at the cursor, since there may be hundreds.
---@param choices sudoku.Choice[]
---@param line integer in the page, from 0
---@return sudoku.Choice[]
local function starting_at(choices, line)
  local first = 2
  while choices[first + 1] and choices[first + 1].line <= line do
    first = first + 1
  end
  return vim.list_extend(vim.list_extend({ choices[1] }, choices, first), choices, 2, first - 1)
end

---@param buf integer
---@param number integer
local function show_version(buf, number)
  local version = ask(buf, "sudoku/version", { number = number })
  if not version then
    return
  end
  local can_restore = #version.choices > 0
  local lines = vim.split((version.page:gsub("%s+$", "")), "\r?\n")
  local win = reader.open(lines, 1, nil, can_restore and say("footer.version") or nil)
  local function restore(choice)
    if vim.api.nvim_win_is_valid(win) then
      vim.api.nvim_win_close(win, true)
    end
    if not vim.api.nvim_buf_is_loaded(buf) then
      return notify.warn(say("list.closed"))
    end
    change.make(buf, choice.change)
  end
  local function text_of(choice)
    return choice.detail == "" and choice.title or choice.title .. " · " .. choice.detail
  end
  if can_restore then
    vim.keymap.set("n", "<CR>", function()
      local options = { prompt = say("history.restore"), kind = "sudoku.restore", format_item = text_of }
      choose(starting_at(version.choices, vim.fn.line(".") - 1), options, restore)
    end, { buffer = vim.api.nvim_win_get_buf(win), nowait = true })
  end
end

---@param buf integer
function M.run(buf)
  local history = ask(buf, "sudoku/history", {})
  if not history then
    return
  elseif #history.versions == 0 then
    return notify.at_length(history.message, vim.log.levels.WARN)
  end
  local function text_of(version)
    return version.title .. " · " .. version.summary
  end
  local options = { prompt = say("history.prompt"), kind = "sudoku.version", format_item = text_of }
  choose(history.versions, options, function(version)
    show_version(buf, version.number)
  end)
end

return M
