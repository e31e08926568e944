--- The stacked view: Pattern, Type and State, cell over cell. Neovim wraps only at the window's edge,
--- so in a window with 'wrap', virtual spaces fill each row from column 82 on.
local events = require("sudoku.events")
local hints = require("sudoku.hints")
local notify = require("sudoku.notify")
local say = require("sudoku.words").say

local M = {}

local WRAP_COLUMN = 82
--- Padding counts as columns, so `j` and `k` keep their cell only between lines that both have it.
local PADDED_LINES = 500

---@type table<integer, boolean?> the buffers whose padding makes way for a block
local lifted = {}

---@param win integer
---@return integer columns negative when a field does not fit
local function spare_width(win)
  local info = vim.fn.getwininfo(win)[1]
  -- A status column is measured only when it is drawn.
  return info.width - math.max(info.textoff, hints.width(win)) - WRAP_COLUMN
end

---@param win integer
function M.pad(win)
  local buf, namespace = vim.api.nvim_win_get_buf(win), vim.api.nvim_create_namespace("sudoku.stack." .. win)
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
  if not vim.wo[win].wrap or spare_width(win) <= 0 or lifted[buf] then
    return
  end
  local first, last = math.max(vim.fn.line("w0", win) - PADDED_LINES, 0), vim.fn.line("w$", win) + PADDED_LINES
  -- Experimental, but the only way to keep one window's padding out of another.
  if vim.api.nvim__ns_set then
    vim.api.nvim__ns_set(namespace, { wins = { win } })
  end
  local padding = { virt_text = { { (" "):rep(spare_width(win)) } }, virt_text_pos = "inline" }
  for index, line in ipairs(vim.api.nvim_buf_get_lines(buf, first, last, false)) do
    for field = 1, 2 do
      local column = vim.str_byteindex(line, "utf-32", field * WRAP_COLUMN, false)
      if column < #line then
        vim.api.nvim_buf_set_extmark(buf, namespace, first + index - 1, column, padding)
      end
    end
  end
end

---@param buf integer
function M.clear(buf)
  for name, namespace in pairs(vim.api.nvim_get_namespaces()) do
    if vim.startswith(name, "sudoku.stack.") then
      vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
    end
  end
end

--- Whether inlay hints this wide would push the end of a field to the next row.
---@param win integer
---@param width integer
---@return boolean
function M.is_too_narrow_for(win, width)
  local spare = spare_width(win) + hints.width(win)
  return vim.wo[win].wrap and spare >= 0 and spare < width
end

---@param buf integer
function M.attach(buf)
  lifted[buf] = nil
  events.on(buf, { "ModeChanged", "SafeState" }, "Lift the stacked view's padding for a visual block", function(event)
    -- Padding would widen a block, and shift it on the lines that have none.
    if vim.fn.mode(true):find("[\19\22]") and vim.wo.wrap and not lifted[buf] then
      lifted[buf] = true
      M.clear(buf)
      vim.fn.winrestview({ curswant = vim.fn.virtcol(".") - 1 })
    elseif lifted[buf] and event.event == "SafeState" and vim.fn.mode(true) == "n" then
      lifted[buf] = nil
      vim.tbl_map(M.pad, vim.fn.win_findbuf(buf))
      vim.api.nvim_win_set_cursor(0, vim.api.nvim_win_get_cursor(0))
    end
  end)
end

function M.toggle()
  local win = vim.api.nvim_get_current_win()
  local options, spare = vim.wo[0][0], spare_width(win) + hints.width(win)
  if options.wrap then
    options.wrap = false
  elseif spare < 0 then
    notify.warn(say("stack-too-narrow", { count = WRAP_COLUMN, width = WRAP_COLUMN + spare }))
  else
    options.wrap = true
  end
end

return M
