--- A page to read, in a float over the board or the text, which waits below as it was.
local say = require("sudoku.words").say
local window = require("sudoku.window")

local M = {}

local MOST_COLUMNS = 110

---@param text string
---@param options? { top?: integer, filetype?: string, footer?: string } `top` is the line to start at, from 1
function M.open(text, options)
  options = options or {}
  local below, columns, rows = vim.api.nvim_get_current_win(), window.room()
  local win, buf = window.open(vim.split((text:gsub("%s+$", "")), "\r?\n"), true, {
    col = math.max(math.floor((columns - MOST_COLUMNS) / 2), 0),
    width = math.min(columns, MOST_COLUMNS),
    height = rows,
    zindex = 51,
    footer = (" %s "):format(options.footer or say("footer-reader")),
    footer_pos = "center",
  })
  vim.bo[buf].filetype, vim.wo[win][0].breakindent = options.filetype or "", true
  vim.fn.winrestview({ lnum = options.top or 1, topline = options.top or 1 })

  local function close()
    window.close(win)
  end
  local function go_back()
    vim.fn.win_gotoid(below)
    close()
  end
  for key, action in pairs({ q = go_back, ["<Esc>"] = go_back, j = "<C-e>", k = "<C-y>" }) do
    vim.keymap.set("n", key, action, { buffer = buf, nowait = true })
  end
  vim.api.nvim_create_autocmd("WinLeave", { buffer = buf, once = true, callback = vim.schedule_wrap(close) })
end

return M
