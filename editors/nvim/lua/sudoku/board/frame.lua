--- The float's title and footer: which board this is, and which keys come next.
local say = require("sudoku.words").say

local M = {}

local MODES = { play = "mode-play", pencil = "mode-pencil", givens = "mode-givens" }

---@param labels string[]
---@return string
local function joined(labels)
  return (" %s "):format(table.concat(labels, " · "))
end

--- The folders give way first, then a mode that goes without saying.
---@param buf integer
---@param board sudoku.Board
---@param width integer
---@return string
function M.title(buf, board, width)
  local path = vim.fn.fnamemodify(vim.api.nvim_buf_get_name(buf), ":~:.")
  local flag = vim.bo[buf].modified and " [+]" or (vim.bo[buf].readonly or not vim.bo[buf].modifiable) and " [RO]" or ""
  local mode = (board.mode ~= "play" or width >= 50) and board.cells and say(MODES[board.mode]) or nil
  local labels = { flag, board.title, mode }
  table.insert(labels, vim.b[buf].sudoku_game)
  local room = math.max(width - vim.api.nvim_strwidth(joined(labels)), 2)
  while vim.api.nvim_strwidth(path) > room do
    path = "…" .. vim.fn.strcharpart(path, 2)
  end
  labels[1] = (path == "" and say("title-no-name") or path) .. flag
  return joined(labels)
end

---@param board sudoku.Board
---@return string[]
local function prompts_of(board)
  local help, typos = board.help, board.typos
  if not board.cells then
    return { say("footer-other-boards") }
  elseif help then
    local prompts = { help.stages > 0 and "Enter " .. vim.fn.tolower(help.next) or nil }
    table.insert(prompts, help.stage > 0 and say("footer-back") or nil)
    table.insert(prompts, help.guide and say("footer-guide"))
    return vim.list_extend(prompts, { say("footer-dismiss") })
  elseif board.practice then
    return { say("footer-help"), say("footer-guide"), say("footer-end-practice") }
  elseif typos and #typos.fixes > 0 then
    return { say(typos.chosen and "footer-apply-fix" or "footer-choose-fix"), say("footer-leave-givens") }
  elseif board.mode == "givens" then
    return { say("footer-leave-givens"), say("footer-type-givens") }
  elseif board.digitFirst then
    return { say("footer-leave-digit-first"), say("footer-digit-first") }
  elseif board.mode == "pencil" then
    return { say("footer-leave-pencil"), say(board.showsCandidates and "footer-strike" or "footer-note") }
  end
  return { say("footer-help"), board.showsCandidates and say("footer-hide-candidates") or nil }
end

--- The last prompts give way when they do not fit.
---@param board sudoku.Board
---@param width integer
---@param paging? { page: integer, pages: integer }
---@return string
function M.footer(board, width, paging)
  local prompts = vim.list_extend({ paging and say("footer-more", paging) }, prompts_of(board))
  vim.list_extend(prompts, { say("footer-keys"), say("footer-close") })
  while #prompts > 1 and vim.api.nvim_strwidth(joined(prompts)) > width do
    table.remove(prompts)
  end
  return joined(prompts)
end

return M
