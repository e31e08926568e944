--- Between places in the float and what is drawn there: for the mouse, and for Neovim's cursor.
local M = {}

--- The screen columns from `first` to `last` of a line, all from 1, and what a click there does.
---@alias sudoku.Spot { line: integer, first: integer, last: integer, means: sudoku.Meaning }

---@param spots sudoku.Spot[]
---@param cell integer
---@return integer line
---@return integer column
function M.middle_of(spots, cell)
  local own = vim.tbl_filter(function(spot)
    return spot.means.cell == cell
  end, spots)
  local first, last = own[1] or { line = 1, first = 1 }, own[#own] or { line = 1, last = 1 }
  return math.floor((first.line + last.line) / 2), math.ceil((first.first + last.last) / 2)
end

---@param spots sudoku.Spot[]
---@param line integer
---@param column integer
---@return integer? cell
function M.nearest(spots, line, column)
  local least, cell = math.huge, nil
  for _, spot in ipairs(spots) do
    local distance = math.abs(spot.line - line) + math.max(spot.first - column, column - spot.last, 0)
    if spot.means.cell and distance < least then
      least, cell = distance, spot.means.cell
    end
  end
  return cell
end

--- A right click pencils the candidate under it, or else the digit that is lit.
---@param view sudoku.View
---@param button "Left"|"Right"
local function click(view, button)
  local mouse = vim.fn.getmousepos()
  if mouse.winid ~= view.win then
    return vim.api.nvim_feedkeys(vim.keycode("<LeftMouse>"), "in", false)
  end
  local column = mouse.line > 0 and vim.fn.virtcol({ mouse.line, mouse.column }) or 0
  local means = {}
  for _, spot in ipairs(view.spots) do
    means = spot.line == mouse.line and spot.first <= column and column <= spot.last and spot.means or means
  end
  local digit = button == "Right" and (means.digit or view.door.board.highlight)
  if means.key then
    vim.api.nvim_feedkeys(vim.keycode(means.key), "im", false)
  elseif means.cell then
    view:run(digit and { kind = "mark", cell = means.cell, digit = digit } or { kind = "tap", cell = means.cell })
  elseif means.digit then
    view:run({ kind = button == "Right" and "mark" or "pad", digit = means.digit })
  end
end

--- Quick clicks count one by one, and a drag selects no text.
---@param view sudoku.View
function M.map_clicks(view)
  for _, count in ipairs({ "", "2-", "3-", "4-" }) do
    for _, button in ipairs({ "Left", "Right" }) do
      vim.keymap.set("n", ("<%s%sMouse>"):format(count, button), function()
        click(view, button)
      end, { buffer = view.buf })
      vim.keymap.set("n", ("<%s%sDrag>"):format(count, button), "<Nop>", { buffer = view.buf })
      vim.keymap.set("n", ("<%s%sRelease>"):format(count, button), "<Nop>", { buffer = view.buf })
    end
  end
end

return M
