--- A few lines in a float at the cursor, until it moves or a command is given. As a message, they would wait for Enter.
local events = require("sudoku.events")
local window = require("sudoku.window")

local M = {}

local MOST_COLUMNS = 70
local EDITS = { "CursorMoved", "CursorMovedI", "TextChanged" }

---@type integer?
local latest

--- Neovim's own preview must fit the window, and fails in one of a few lines.
---@param lines string[]
function M.show(lines)
  window.close(latest)
  local buf, cursor, tick = vim.api.nvim_get_current_buf(), vim.fn.getpos("."), vim.b.changedtick
  local is_below = vim.fn.screenpos(0, cursor[2], cursor[3]).row <= vim.o.lines / 2
  local win = window.open(lines, false, {
    relative = "cursor",
    anchor = is_below and "NW" or "SW",
    row = is_below and 1 or 0,
    width = math.min(math.max(1, unpack(vim.tbl_map(vim.api.nvim_strwidth, lines))), MOST_COLUMNS, (window.room())),
    zindex = 60,
    focusable = false,
    noautocmd = true,
  })
  vim.api.nvim_win_set_height(win, vim.api.nvim_win_text_height(win, {}).all)
  latest = win
  local function close_if_over(event)
    -- The edit that the note is about sends its events too.
    local is_same = tick == vim.b[buf].changedtick and vim.deep_equal(cursor, vim.fn.getpos("."))
    if not (is_same and vim.list_contains(EDITS, event.event)) then
      window.close(win)
    end
  end
  local ends = { "InsertEnter", "WinLeave", "BufLeave", "CmdlineLeave", unpack(EDITS) }
  events.on(buf, ends, "Close the note", close_if_over, vim.api.nvim_create_augroup("sudoku.note", {}))
end

return M
