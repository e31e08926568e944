--- Keeps in view that the game runs, and that a question waits: in the 'winbar' of the file's windows.
local M = {}

---@alias sudoku.Running { text: string, detail: string }
---@alias sudoku.Status { game?: sudoku.Running, question?: string, own_bar?: string }

local BAR = "%#SudokuStatus# %{v:lua.require'sudoku.status'.line()}%<"

---@type table<integer, sudoku.Status?>
local statuses = {}

--- The current buffer's bar. The game's sentence gives way to a question, and shows only whole.
---@return string
function M.line()
  local status = statuses[vim.api.nvim_get_current_buf()] or {}
  if not status.game then
    return status.question or ""
  end
  local line = status.game.text .. " · " .. (status.question or status.game.detail)
  return (status.question or vim.api.nvim_strwidth(line) < vim.api.nvim_win_get_width(0)) and line or status.game.text
end

---@param buf integer
---@return sudoku.Running?
function M.game(buf)
  return statuses[buf] and statuses[buf].game
end

---@param buf integer
function M.draw(buf)
  local status = statuses[buf] or {}
  local is_wanted = (status.game or status.question) ~= nil
  for _, win in ipairs(vim.fn.win_findbuf(buf)) do
    local bar = vim.api.nvim_get_option_value("winbar", { win = win, scope = "local" })
    -- A window of one line has no room for it.
    if is_wanted ~= (bar == BAR) and (not is_wanted or vim.api.nvim_win_get_height(win) > 1) then
      status.own_bar = is_wanted and bar or status.own_bar
      vim.wo[win][0].winbar = is_wanted and BAR or status.own_bar or ""
    end
  end
end

---@param buf integer
---@param field "game"|"question"
---@param value sudoku.Running|string|nil
function M.set(buf, field, value)
  local status = statuses[buf] or {}
  if not vim.deep_equal(status[field], value) then
    statuses[buf], status[field] = status, value
    vim.b[buf].sudoku_game = status.game and status.game.text
    M.draw(buf)
    vim.api.nvim_exec_autocmds("User", { pattern = "SudokuStatus", modeline = false, data = { buf = buf } })
    vim.cmd("redrawstatus!")
  end
end

---@param buf integer
function M.clear(buf)
  M.set(buf, "game", nil)
  M.set(buf, "question", nil)
  statuses[buf] = nil
end

return M
