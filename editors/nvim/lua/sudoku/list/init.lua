--- The boards of a file, as the server lists them.
local notify = require("sudoku.notify")
local say = require("sudoku.language").say
local server = require("sudoku.server")

local M = {}

--- How long the server may rate between two reports of progress.
local ROUND_MS = 1000

---@alias sudoku.Listed { line: integer, id: string, title: string, facts: string }

---@class sudoku.List
---@field boards sudoku.Listed[]
---@field unrated integer
---@field tick integer the text that it is of

--- Says why if it fails.
---@param buf integer
---@param wait? integer the milliseconds that may go into ratings
---@return sudoku.List?
function M.read(buf, wait)
  if not vim.api.nvim_buf_is_loaded(buf) then
    return notify.warn(say("list.closed"))
  end
  local client, tick = server.await_client(buf), vim.b[buf].changedtick
  if not client then
    return nil
  end
  local params = { textDocument = vim.lsp.util.make_text_document_params(buf), wait = wait }
  local ok, list = server.request(client, buf, "sudoku/list", params)
  return ok and { boards = list.boards, unrated = list.unrated, tick = tick } or nil
end

--- Waits for the missing ratings, or for CTRL-C.
---@param buf integer
---@param list sudoku.List
---@return sudoku.List? nil if it was stopped
function M.rate(buf, list)
  ---@type sudoku.List?
  local latest = list
  while latest and latest.unrated > 0 do
    notify.progress(say("list.waiting", { count = latest.unrated }))
    latest = M.read(buf, ROUND_MS)
  end
  if latest then
    notify.progress()
  end
  return latest
end

--- Where a listed board is now. Says why if it is gone.
---@param buf integer
---@param list sudoku.List
---@param board sudoku.Listed
---@return integer? line from 0
function M.locate(buf, list, board)
  if vim.api.nvim_buf_is_loaded(buf) and vim.b[buf].changedtick == list.tick then
    return board.line
  end
  local function has_id(other)
    return other.id == board.id
  end
  local now = M.read(buf)
  if not now then
    return nil
  end
  -- Of the lines that share an id, it is the one in the same place among them.
  local before, after = vim.tbl_filter(has_id, list.boards), vim.tbl_filter(has_id, now.boards)
  for place, other in ipairs(before) do
    if other == board and #after > 0 then
      return after[math.min(place, #after)].line
    end
  end
  return notify.warn(say("list.gone", { id = board.id }))
end

return M
