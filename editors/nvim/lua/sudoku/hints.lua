--- Inlay hints, in the status column. As inline text they would count as columns of their line, and a
--- visual block would hit another cell on the lines that have none.
local M = {}

local HINT = "%#LspInlayHint#%{%v:lua.require'sudoku.hints'.label()%}"
--- What Neovim draws when 'statuscolumn' is empty.
local USUAL = "%C%s%{%&number || &relativenumber ? '%l ' : ''%}"

---@type table<integer, { width: integer, [integer]: string? }?> each buffer's labels, by line from 1
local labels = {}

---@return string
function M.label()
  local shown = labels[vim.api.nvim_get_current_buf()]
  local label = shown and vim.v.virtnum == 0 and shown[vim.v.lnum] or ""
  return label:gsub("%%", "%%%%") .. (" "):rep((shown and shown.width or 0) - vim.api.nvim_strwidth(label))
end

--- The columns that the hints take in a window.
---@param win integer
---@return integer
function M.width(win)
  local shown = labels[vim.api.nvim_win_get_buf(win)]
  return shown and vim.endswith(vim.wo[win].statuscolumn, HINT) and shown.width or 0
end

--- Puts the hints after the user's own status column, or takes them away.
---@param win integer
---@param is_wanted boolean
---@param is_stale boolean setting the option is what redraws the column and lets it shrink
local function show(win, is_wanted, is_stale)
  local current = vim.wo[win].statuscolumn
  local own = vim.endswith(current, HINT) and current:sub(1, -#HINT - 1) or current
  -- Nothing can follow a `%!` expression, so it is wrapped meanwhile.
  local wanted = own == USUAL and "" or own:gsub("^%%{%%%( (.*) %)%%}$", "%%!%1")
  if is_wanted then
    wanted = (own == "" and USUAL or own:gsub("^%%!(.*)", "%%{%%( %1 )%%}")) .. HINT
  end
  if wanted ~= current or is_wanted and is_stale then
    vim.wo[win][0].statuscolumn = wanted
  end
end

---@param buf integer
---@param answers lsp.InlayHint[][]
---@param is_too_narrow_for? fun(win: integer, width: integer): boolean
function M.draw(buf, answers, is_too_narrow_for)
  local shown = { width = 0 }
  for hint in vim.iter(answers):flatten() do
    shown[hint.position.line + 1] = hint.label
    shown.width = math.max(shown.width, vim.api.nvim_strwidth(hint.label) + 1)
  end
  local wanted = {}
  for _, win in ipairs(vim.fn.win_findbuf(buf)) do
    wanted[win] = shown.width > 0 and not (is_too_narrow_for and is_too_narrow_for(win, shown.width))
  end
  local is_stale = not vim.deep_equal(labels[buf], shown)
  labels[buf] = shown.width > 0 and shown or nil
  for win, is_wanted in pairs(wanted) do
    show(win, is_wanted, is_stale)
  end
end

return M
