--- The float's title and footer: which board this is, and which keys come next.
local M = {}

local MODES = { play = "playing", pencil = "pencil", givens = "editing givens" }
local SEPARATOR = " · "

---@param labels string[]
---@return string
local function joined(labels)
  return (" %s "):format(table.concat(labels, SEPARATOR))
end

--- The folders give way first, since the file's name and the board must always show.
---@param game sudoku.Game
---@param width integer
---@return string
function M.title(game, width)
  local path = vim.fn.fnamemodify(vim.api.nvim_buf_get_name(game.buf), ":~:.")
  local labels = { "", game.board.title, game.board.cells and MODES[game.mode] or nil }
  local flag = vim.bo[game.buf].modified and " [+]" or ""
  local room = width - vim.api.nvim_strwidth(joined(labels) .. flag)
  if room < vim.api.nvim_strwidth(vim.fs.basename(path)) + 1 and game.mode == "play" then
    labels[3] = nil
    room = width - vim.api.nvim_strwidth(joined(labels) .. flag)
  end
  local shown = path == "" and "[No Name]" or path
  while vim.api.nvim_strwidth(shown) > math.max(room, 2) do
    shown = "…" .. vim.fn.strcharpart(shown, 2)
  end
  labels[1] = shown .. flag
  return joined(labels)
end

---@param help sudoku.Help
---@return string[]
local function help_prompts(help)
  local step, prompts = help.step, {}
  if step and #step.parts > 0 then
    prompts = { help:is_at_conclusion() and "Enter or H apply" or help.stage == 0 and "Enter explain" or "Enter next" }
    table.insert(prompts, help.stage > 0 and "b back" or nil)
    table.insert(prompts, step.guide and "K guide" or nil)
  end
  table.insert(prompts, "Esc dismiss")
  return prompts
end

---@param game sudoku.Game
---@return string[]
local function prompts_of(game)
  if game.is_paused then
    return {}
  elseif not game.board.cells then
    return { "[ ] other boards", "N new board" }
  elseif game.help then
    return help_prompts(game.help)
  elseif game.typos and game.typos:chosen() then
    return { "Enter apply the fix", "f next fix", "e play" }
  elseif game.typos and #game.typos.fixes > 0 then
    return { "f choose a fix", "e play" }
  elseif game.mode == "givens" then
    return { "e play", "type row by row, 0 for an empty cell" }
  elseif game.mode == "pencil" then
    return { "p play", "1-9 strike or restore", "x restore all" }
  end
  return { "Enter help", game.shows_candidates and "c hide candidates" or nil }
end

--- The last prompts give way when they do not fit.
---@param game sudoku.Game
---@param width integer
---@param paging? string
---@return string
function M.footer(game, width, paging)
  local prompts = vim.list_extend({ paging }, prompts_of(game))
  vim.list_extend(prompts, { "? keys", "q close" })
  while #prompts > 1 and vim.api.nvim_strwidth(joined(prompts)) > width do
    table.remove(prompts)
  end
  return joined(prompts)
end

return M
