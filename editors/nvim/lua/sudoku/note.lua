--- A few lines in a float at the cursor, until it moves. As a message, they would wait for Enter.
local M = {}

local MOST_COLUMNS = 70

---@param lines string[]
function M.show(lines)
  local buf = vim.api.nvim_get_current_buf()
  local options = { border = "rounded", focusable = false, max_width = MOST_COLUMNS, close_events = { "InsertEnter" } }
  local _, win = vim.lsp.util.open_floating_preview(lines, "", options)
  vim.wo[win][0].linebreak = true
  -- Breaking at words may take more lines than Neovim counted.
  vim.api.nvim_win_set_config(win, { height = vim.api.nvim_win_text_height(win, {}).all, zindex = 60 })
  local cursor, tick = vim.fn.getpos("."), vim.b[buf].changedtick
  vim.api.nvim_create_autocmd({ "CursorMoved", "CursorMovedI", "TextChanged", "WinLeave", "BufLeave" }, {
    buffer = buf,
    desc = "Close the note",
    callback = function(event)
      -- The edit that the note is about sends these events too.
      local is_over = vim.endswith(event.event, "Leave")
        or tick ~= vim.b[buf].changedtick
        or not vim.deep_equal(cursor, vim.fn.getpos("."))
      if is_over and vim.api.nvim_win_is_valid(win) then
        vim.api.nvim_win_close(win, true)
      end
      return is_over
    end,
  })
end

return M
