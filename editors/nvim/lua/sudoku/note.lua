--- A few lines in a float at the cursor, until it moves or a command is given. As a message, they would wait for Enter.
local M = {}

local MOST_COLUMNS = 70
local BORDER = 2

---@type integer?
local latest

--- Neovim's own preview must fit the window, and fails in one of a few lines.
---@param lines string[]
---@return integer win
local function open(lines)
  local buf, width = vim.api.nvim_create_buf(false, true), 1
  vim.api.nvim_buf_set_lines(buf, 0, -1, true, lines)
  vim.bo[buf].modifiable, vim.bo[buf].bufhidden = false, "wipe"
  for _, line in ipairs(lines) do
    width = math.max(width, math.min(vim.api.nvim_strwidth(line), MOST_COLUMNS, vim.o.columns - BORDER))
  end
  local is_below = vim.fn.screenpos(0, vim.fn.line("."), vim.fn.col(".")).row <= vim.o.lines / 2
  local win = vim.api.nvim_open_win(buf, false, {
    relative = "cursor",
    anchor = is_below and "NW" or "SW",
    row = is_below and 1 or 0,
    col = 0,
    width = width,
    height = 1,
    zindex = 60,
    style = "minimal",
    border = "rounded",
    focusable = false,
    noautocmd = true,
  })
  vim.wo[win][0].wrap, vim.wo[win][0].linebreak = true, true
  vim.api.nvim_win_set_height(win, vim.api.nvim_win_text_height(win, {}).all)
  return win
end

---@param lines string[]
function M.show(lines)
  if latest and vim.api.nvim_win_is_valid(latest) then
    vim.api.nvim_win_close(latest, true)
  end
  local buf, win = vim.api.nvim_get_current_buf(), open(lines)
  latest = win
  local cursor, tick = vim.fn.getpos("."), vim.b[buf].changedtick
  vim.api.nvim_create_autocmd(
    { "CursorMoved", "CursorMovedI", "InsertEnter", "TextChanged", "WinLeave", "BufLeave", "CmdlineLeave" },
    {
      buffer = buf,
      desc = "Close the note",
      callback = function(event)
        -- The edit that the note is about sends these events too.
        local is_over = vim.endswith(event.event, "Leave")
          or event.event == "InsertEnter"
          or tick ~= vim.b[buf].changedtick
          or not vim.deep_equal(cursor, vim.fn.getpos("."))
        if is_over and vim.api.nvim_win_is_valid(win) then
          vim.api.nvim_win_close(win, true)
        end
        return is_over
      end,
    }
  )
end

return M
