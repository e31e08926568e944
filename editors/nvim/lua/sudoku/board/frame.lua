--- The float's title and footer: which board this is, and which keys come next.
local say = require("sudoku.language").say

local M = {}

local MODES = { play = "title.play", pencil = "title.pencil", givens = "title.givens" }
local SEPARATOR = " · "

---@param labels string[]
---@return string
local function joined(labels)
  return (" %s "):format(table.concat(labels, SEPARATOR))
end

--- The folders give way first, since the file's name, the board and a running game must show.
---@param game sudoku.Game
---@param width integer
---@return string
function M.title(game, width)
  local path = vim.fn.fnamemodify(vim.api.nvim_buf_get_name(game.buf), ":~:.")
  local labels = { "", game.board.title, game.board.cells and say(MODES[game.mode]) or nil }
  table.insert(labels, vim.b[game.buf].sudoku_game)
  local flag = vim.bo[game.buf].modified and " [+]" or ""
  local room = width - vim.api.nvim_strwidth(joined(labels) .. flag)
  if room < vim.api.nvim_strwidth(vim.fs.basename(path)) + 1 and game.board.cells and game.mode == "play" then
    table.remove(labels, 3)
    room = width - vim.api.nvim_strwidth(joined(labels) .. flag)
  end
  local shown = path == "" and say("title.no_name") or path
  while vim.api.nvim_strwidth(shown) > math.max(room, 2) do
    shown = "…" .. vim.fn.strcharpart(shown, 2)
  end
  labels[1] = shown .. flag
  return joined(labels)
end

---@param help sudoku.Help
---@return string[] keys of messages
local function help_prompts(help)
  local step, prompts = help.step, {}
  if step and #step.parts > 0 then
    prompts = { help:is_at_conclusion() and "footer.apply" or help.stage == 0 and "footer.explain" or "footer.next" }
    table.insert(prompts, help.stage > 0 and "footer.back" or nil)
    table.insert(prompts, step.guide and "footer.guide" or nil)
  end
  table.insert(prompts, "footer.dismiss")
  return prompts
end

---@param game sudoku.Game
---@return string[] keys of messages
local function prompts_of(game)
  if game.is_paused then
    return {}
  elseif not game.board.cells then
    return { "footer.other_boards", "footer.new_board" }
  elseif game.help then
    return help_prompts(game.help)
  elseif game.typos and game.typos:chosen() then
    return { "footer.apply_fix", "footer.next_fix", "footer.leave_givens" }
  elseif game.typos and #game.typos.fixes > 0 then
    return { "footer.choose_fix", "footer.leave_givens" }
  elseif game.mode == "givens" then
    return { "footer.leave_givens", "footer.type_givens" }
  elseif game.mode == "pencil" then
    return { "footer.leave_pencil", "footer.strike", "footer.restore_all" }
  end
  return { "footer.help", game.shows_candidates and "footer.hide_candidates" or nil }
end

--- The last prompts give way when they do not fit.
---@param game sudoku.Game
---@param width integer
---@param paging? string
---@return string
function M.footer(game, width, paging)
  local keys = vim.list_extend(prompts_of(game), { "footer.keys", "footer.close" })
  local prompts = vim.list_extend({ paging }, vim.tbl_map(say, keys))
  while #prompts > 1 and vim.api.nvim_strwidth(joined(prompts)) > width do
    table.remove(prompts)
  end
  return joined(prompts)
end

return M
