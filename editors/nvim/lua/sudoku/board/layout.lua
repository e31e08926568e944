--- Fits the grid, the controls and the caption into the room that the screen has.
local caption = require("sudoku.board.caption")
local chunks = require("sudoku.board.chunks")
local controls = require("sudoku.board.controls")
local grid = require("sudoku.board.grid")
local roles = require("sudoku.board.roles")

local M = {}

local USUAL_WIDTH = 78
--- The lines kept free below the grid, so that it stays put when a caption comes.
local CAPTION_HEIGHT = 7
local SIDE_WIDTH = { least = 32, most = 50 }
local COLUMN_WIDTH = { digits = 4, candidates = 8 }

--- A few notes fit where a digit does, so the grid changes its shape only for more.
---@param board sudoku.Board
---@return boolean
local function needs_wide_cells(board)
  return board.showsCandidates
    or vim.iter(board.cells):any(function(cell)
      return #cell.notes >= COLUMN_WIDTH.digits
    end)
end

--- A caption that does not fit takes the keypad's place, then that of the grid's outer rules, and is then
--- shown a page at a time.
---@param board sudoku.Board
---@param earlier? sudoku.Mark[] those of the help's stage before
---@param width integer
---@param height integer
---@param page integer how often the page was turned; it starts again after the last
---@return { lines: sudoku.Line[], width: integer, reach: integer, paging?: { page: integer, pages: integer } }
function M.of(board, earlier, width, height, page)
  local lines, grid_width, is_beside = {}, 0, false
  if board.cells then
    local is_wide = needs_wide_cells(board)
    local fits_below = width >= grid.BLOCKS_WIDTH and height >= grid.BLOCKS_HEIGHT + CAPTION_HEIGHT
    is_beside = is_wide and width >= grid.BLOCKS_WIDTH + SIDE_WIDTH.least and height >= grid.BLOCKS_HEIGHT
    local usual = not (is_beside or is_wide and fits_below) and COLUMN_WIDTH[is_wide and "candidates" or "digits"]
      or nil
    lines = grid.draw(board, roles.resolve(roles.marks_of(board), earlier), usual, width)
    grid_width = chunks.width(lines[2])
    if grid_width <= controls.COLUMN and width >= controls.COLUMN + controls.WIDTH then
      chunks.put_beside(lines, controls.keys(), controls.COLUMN)
    end
  end
  local reach = math.max(#lines, grid.HEIGHT) + (is_beside and 0 or CAPTION_HEIGHT)
  local text_width = is_beside and math.min(width - grid_width, SIDE_WIDTH.most)
    or math.min(math.max(grid_width, USUAL_WIDTH), width)

  local words, focus = caption.of(board, text_width)
  local keypad = board.cells and not board.help and controls.keypad(board, text_width) or {}
  if is_beside or #lines + #keypad + #words <= height then
    words = vim.list_extend(keypad, words)
  elseif board.cells then
    for _, rule in ipairs({ #lines, 2 }) do
      table.remove(lines, #lines + #words > height and rule or #lines + 1)
    end
  end
  local room = is_beside and #lines - 1 or math.max(height - #lines, 1)
  local pages = math.max(math.ceil(#words / room), 1)
  page = (page + math.ceil(focus / room) - 1) % pages
  words = vim.list_slice(words, page * room + 1, (page + 1) * room)
  lines = is_beside and chunks.put_beside(lines, { {}, unpack(words) }, grid_width + 1) or vim.list_extend(lines, words)
  return {
    lines = lines,
    width = (is_beside and grid_width or 0) + text_width,
    reach = math.max(reach, #lines),
    paging = pages > 1 and { page = page + 1, pages = pages } or nil,
  }
end

return M
