--- A page to read, in a float over the board or the text, which waits below as it was.
local say = require("sudoku.language").say

local M = {}

local MOST_COLUMNS = 110

---@param lines string[]
---@param top integer the line to start at, from 1
---@param filetype? string
---@param footer? string
---@return integer win
function M.open(lines, top, filetype, footer)
  local buf, below = vim.api.nvim_create_buf(false, true), vim.api.nvim_get_current_win()
  vim.api.nvim_buf_set_lines(buf, 0, -1, true, lines)
  vim.bo[buf].modifiable, vim.bo[buf].bufhidden = false, "wipe"
  local width = math.max(math.min(vim.o.columns - 2, MOST_COLUMNS), 1)
  local win = vim.api.nvim_open_win(buf, true, {
    relative = "editor",
    row = 0,
    col = math.floor((vim.o.columns - width - 2) / 2),
    width = width,
    height = math.max(vim.o.lines - vim.o.cmdheight - 2, 1),
    zindex = 51,
    style = "minimal",
    border = "rounded",
    footer = (" %s "):format(footer or say("footer.reader")),
    footer_pos = "center",
  })
  vim.bo[buf].filetype = filetype or ""
  local options = vim.wo[win][0]
  options.wrap, options.linebreak, options.breakindent, options.winfixbuf = true, true, true, true
  options.scrolloff, options.foldenable = 0, false
  vim.fn.winrestview({ lnum = top, topline = top })

  local function close()
    if vim.api.nvim_win_is_valid(win) then
      vim.api.nvim_win_close(win, true)
    end
  end
  local function go_back()
    if vim.api.nvim_win_is_valid(below) then
      vim.api.nvim_set_current_win(below)
    end
    close()
  end
  for key, action in pairs({ q = go_back, ["<Esc>"] = go_back, j = "<C-e>", k = "<C-y>" }) do
    vim.keymap.set("n", key, action, { buffer = buf, nowait = true })
  end
  vim.api.nvim_create_autocmd("WinLeave", { buffer = buf, once = true, callback = vim.schedule_wrap(close) })
  return win
end

return M
