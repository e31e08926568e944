--- The 81 cells in their frame.
local cell = require("sudoku.board.cell")

local M = {}

local FRAME = { "SudokuFrame" }
--- The row's number and the four bars.
local FRAME_WIDTH = 6
--- The spaces that set a grid off from its bars and the window's edge, when there is room.
local PADDING = 4

M.BLOCKS_WIDTH, M.BLOCKS_HEIGHT = 9 * cell.BLOCK_WIDTH + FRAME_WIDTH, 38
M.HEIGHT = 14

--- Gives each column what its fullest cell needs, and takes from the widest when that is too much.
---@param faces sudoku.Face[]
---@param usual integer the width of a column when there is room
---@param room integer
---@return integer[]
local function fit_columns(faces, usual, room)
  local widths, least, total = {}, {}, FRAME_WIDTH
  for column = 1, 9 do
    widths[column], least[column] = 3, 3
    for index = column, 81, 9 do
      widths[column] = math.max(widths[column], cell.width(faces[index], cell.FULL))
      least[column] = math.max(least[column], cell.width(faces[index], cell.LEAST))
    end
    total = total + widths[column]
  end
  while total ~= room do
    local change, best = total < room and 1 or -1, nil
    for column, width in ipairs(widths) do
      local can_change = change > 0 and width < usual or change < 0 and width > least[column]
      if can_change and (not best or (widths[best] - width) * change > 0) then
        best = column
      end
    end
    if not best then
      break
    end
    widths[best], total = widths[best] + change, total + change
  end
  return widths
end

---@param board sudoku.Board
---@param styles sudoku.Styles
---@param usual? integer the width of a column when there is room; nil draws each cell as a block
---@param room integer
---@return sudoku.Line[]
function M.draw(board, styles, usual, room)
  local faces, is_blocks = {}, not usual
  for index = 0, 80 do
    faces[index + 1] = cell.face(board, index, styles[index] or {})
  end
  local widths = usual and fit_columns(faces, usual, room) or vim.fn["repeat"]({ cell.BLOCK_WIDTH }, 9)
  local boxes = { 0, 0, 0 }
  for column, width in ipairs(widths) do
    boxes[math.ceil(column / 3)] = boxes[math.ceil(column / 3)] + width
  end
  local pad = not is_blocks and boxes[1] + boxes[2] + boxes[3] + FRAME_WIDTH + PADDING <= room and " " or ""
  ---@param left string
  ---@param middle string
  ---@param right string
  ---@param fill string
  local function rule(left, middle, right, fill)
    local bars = vim.tbl_map(function(width)
      return fill:rep(width + #pad)
    end, boxes)
    return { { pad .. "  " .. left .. table.concat(bars, middle) .. right, FRAME } }
  end

  local header = pad .. "   "
  for column, width in ipairs(widths) do
    header = header .. (" "):rep(math.floor(width / 2)) .. column .. (" "):rep(math.ceil(width / 2) - 1)
    header = header .. ((column == 3 or column == 6) and pad .. " " or "")
  end
  local lines = { { { header, FRAME } }, rule("┌", "┬", "┐", "─") }
  for row = 0, 8 do
    local first, middle = #lines + 1, #lines + (is_blocks and 2 or 1)
    for at = first, is_blocks and first + 2 or first do
      lines[at] = { { ("%s%s │"):format(pad, at == middle and row + 1 or " "), FRAME } }
    end
    for column, width in ipairs(widths) do
      local index = row * 9 + column
      for at, piece in ipairs(is_blocks and cell.block(faces[index]) or { cell.line(faces[index], width) }) do
        vim.list_extend(lines[first + at - 1], piece)
        table.insert(lines[first + at - 1], column % 3 == 0 and { pad .. "│", FRAME } or nil)
      end
    end
    if row % 3 == 2 then
      table.insert(lines, row < 8 and rule("├", "┼", "┤", "─") or rule("└", "┴", "┘", "─"))
    elseif is_blocks then
      table.insert(lines, rule("│", "│", "│", "┈"))
    end
  end
  return lines
end

return M
