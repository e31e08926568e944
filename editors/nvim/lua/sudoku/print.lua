--- `:Sudoku print`: has the server lay out boards as a page, and opens that in the browser.
local notify = require("sudoku.notify")
local say = require("sudoku.words").say
local server = require("sudoku.server")

local M = {}

local KEPT_SECONDS = 7 * 24 * 60 * 60
local PAGE_NAME = "^boards%-%x+%.html$"

---@param folder string
local function drop_old_pages(folder)
  for name in vim.fs.dir(folder) do
    local path = vim.fs.joinpath(folder, name)
    local stat = name:find(PAGE_NAME) and vim.uv.fs_lstat(path)
    if stat and stat.mtime.sec < os.time() - KEPT_SECONDS then
      vim.uv.fs_unlink(path)
    end
  end
end

--- In the cache, as Neovim's temporary files would be gone if it quit before the browser had started.
---@param html string
---@return string path
local function write_page(html)
  local folder = vim.fs.joinpath(vim.fn.stdpath("cache") --[[@as string]], "sudoku", "print")
  local path = vim.fs.joinpath(folder, ("boards-%s.html"):format(vim.fn.sha256(html):sub(1, 8)))
  vim.fn.mkdir(folder, "p")
  drop_old_pages(folder)
  vim.fn.writefile(vim.split(html, "\n"), path, "b")
  return path
end

--- The ids on these lines. Says why if there are none.
---@param buf integer
---@param first integer from 1
---@param last integer
---@return string?
local function ids_on(buf, first, last)
  local list, ids = server.ask(buf, "sudoku/list", {}), {}
  for _, board in ipairs(list and list.boards or {}) do
    table.insert(ids, board.line + 1 >= first and board.line < last and board.id or nil)
  end
  return #ids > 0 and table.concat(ids, ",") or list and notify.warn(say("print-no-board"))
end

---@param argument string
---@return string? ids or "all"
---@return boolean solutions
local function parse(argument)
  local ids, solutions = {}, false
  for word in argument:gsub("%s*%-%s*", "-"):gmatch("[^%s,]+") do
    solutions = solutions or word == "solutions"
    table.insert(ids, word ~= "solutions" and word or nil)
  end
  return #ids > 0 and table.concat(ids, ",") or nil, solutions
end

---@param target sudoku.Target
function M.run(target)
  local buf, lines = target.buf, target.lines
  local ids, solutions = parse(target.argument or "")
  if ids and lines then
    return notify.warn(say("print-range-or-ids"))
  elseif lines and lines[1] == 1 and lines[2] == vim.api.nvim_buf_line_count(buf) then
    ids = "all" -- so that the server names the lines that have no id, too
  end
  ids = ids or ids_on(buf, unpack(lines or { target.line, target.line }))
  local page = ids and server.ask(buf, "sudoku/print", { ids = ids ~= "all" and ids or nil, solutions = solutions })
  if not page then
    return
  end
  local is_written, path = pcall(write_page, page.html)
  if not is_written then
    return notify.warn(say("print-not-written", { reason = path:gsub("^.-(E%d+:)", "%1") }))
  end
  local has_run, opener = pcall(vim.ui.open, path)
  local outcome = say(has_run and opener and "print-opened" or "print-not-opened")
  notify.at_length(table.concat({ outcome, path, page.message }, "\n"))
end

return M
