--- One cell as text. Every kind of digit has its own sign, so colour is only an extra.
local chunks = require("sudoku.board.chunks")
local highlights = require("sudoku.highlights")

local M = {}

local SUFFIXES = { entry = "+", hint = "*" }
local SMALL_DIGITS = { "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉" }

--- All that a cell shows.
---@class sudoku.Face
---@field index integer
---@field cell sudoku.Cell
---@field small table<integer, string?> the group of each note or candidate that is shown
---@field styles { cell?: sudoku.Style, [integer]: sudoku.Style? }
---@field lit? integer
---@field under? string the group that its digits' own colours cover
---@field over? string the group that covers them: in 16 colours, they may be unreadable on it

--- How much of the unmarked candidates a cell shows: all, their runs by the ends, or an ellipsis.
M.FULL, M.SHORT, M.LEAST = 1, 2, 3

---@param one integer
---@param other integer
---@return boolean
local function share_a_unit(one, other)
  local function box(index)
    return math.floor(index / 27) * 3 + math.floor(index % 9 / 3)
  end
  return one % 9 == other % 9 or one - one % 9 == other - other % 9 or box(one) == box(other)
end

--- The help has colours of its own, so nothing else is lit beside it.
---@param board sudoku.Board
---@param index integer
---@param styles { cell?: sudoku.Style, [integer]: sudoku.Style? }
---@return sudoku.Face
function M.face(board, index, styles)
  local cell, small = board.cells[index + 1], {}
  for _, digit in ipairs(board.showsCandidates and cell.candidates or cell.notes) do
    local is_struck = board.showsCandidates and vim.list_contains(cell.struck, digit)
    small[digit] = not is_struck and (vim.list_contains(cell.notes, digit) and "SudokuNote" or "SudokuCandidate") or nil
  end
  return {
    index = index,
    cell = cell,
    small = small,
    styles = styles,
    lit = not board.help and board.highlight or nil,
    under = not board.help and share_a_unit(index, board.selected) and "SudokuPeer" or nil,
    over = index == board.selected and "SudokuCursor" or styles.cell and styles.cell.group,
  }
end

---@param face sudoku.Face
---@param text string
---@param group? string
---@param digit? integer
---@return sudoku.Chunk
local function tinted(face, text, group, digit)
  local groups = { face.under }
  -- A faint digit would vanish under another colour.
  groups[#groups + 1] = not (face.over and group == "SudokuCandidate") and group or nil
  groups[#groups + 1] = digit and digit == face.lit and text ~= " " and "SudokuLit" or nil
  groups[#groups + 1] = face.over
  return { text, groups, { cell = face.index, digit = digit } }
end

--- A note or a candidate. One that the help marks is full size.
---@param face sudoku.Face
---@param digit integer
---@return sudoku.Chunk
local function candidate(face, digit)
  local style, group = face.styles[digit], face.small[digit]
  if not style then
    return tinted(face, group and SMALL_DIGITS[digit] or " ", group, digit)
  end
  local chunk = tinted(face, style.sign .. digit, nil, digit)
  chunk[2] = style.group == "SudokuEliminate" and { "SudokuEliminated", style.group } or { style.group or face.over }
  return chunk
end

---@param face sudoku.Face
---@param detail integer
---@return sudoku.Line
local function candidates(face, detail)
  local line, is_cut = {}, false
  local function is_plain(digit)
    return face.small[digit] and not face.styles[digit] and digit ~= face.lit
  end
  for digit = 1, 9 do
    local style, last = face.styles[digit], line[#line] and line[#line][1] or ""
    if is_plain(digit) and detail == M.LEAST then
      is_cut = true
    elseif is_plain(digit) and detail == M.SHORT and is_plain(digit - 1) and is_plain(digit + 1) then
      table.insert(line, last ~= "₋" and tinted(face, "₋", "SudokuCandidate") or nil)
    elseif style or face.small[digit] then
      -- Or the sign of the digit before would seem to be this one's too.
      table.insert(line, style and style.sign == "" and last:find("^%D+%d$") and tinted(face, " ") or nil)
      table.insert(line, candidate(face, digit))
    end
  end
  return vim.list_extend(line, { is_cut and tinted(face, "…", "SudokuCandidate") or nil })
end

--- What stands between the cell's brackets.
---@param face sudoku.Face
---@param detail integer
---@return sudoku.Line
local function content(face, detail)
  local cell = face.cell
  if cell.kind == "unreadable" then
    return { tinted(face, "?", "SudokuConflict") }
  elseif cell.digit > 0 then
    local before, after = cell.conflict and "!" or "", SUFFIXES[cell.kind] or ""
    if detail == M.FULL and not (face.styles.cell and face.styles.cell.close) then
      before, after = ("%1s"):format(before), ("%1s"):format(after)
    end
    local group = cell.conflict and "SudokuConflict" or highlights.by_style[cell.kind]
    return { tinted(face, before .. cell.digit .. after, group, cell.digit) }
  end
  local line = candidates(face, detail)
  return #line > 0 and line or { tinted(face, "·", "SudokuEmpty") }
end

--- The columns that `M.line` needs, with the one in front that parts the cell from its neighbour.
---@param face sudoku.Face
---@param detail integer
---@return integer
function M.width(face, detail)
  return 1 + chunks.width(content(face, detail)) + (face.styles.cell and face.styles.cell.close and 1 or 0)
end

--- The cell on one line, in as much detail as fits.
---@param face sudoku.Face
---@param width integer
---@return sudoku.Line
function M.line(face, width)
  local detail, style = M.FULL, face.styles.cell
  while detail < M.LEAST and M.width(face, detail) > width do
    detail = detail + 1
  end
  local spare = math.max(width - M.width(face, detail), 0)
  local left, right = (" "):rep(math.floor(spare / 2)), (" "):rep(math.ceil(spare / 2))
  local line
  if style and style.close then
    line, right = { tinted(face, left .. style.open) }, style.close .. right
  elseif style then
    -- At the cell's edge, the signs of a column stand in line.
    line = { tinted(face, style.open .. left) }
  else
    line = { { " ", { face.under }, { cell = face.index } }, tinted(face, left) }
  end
  table.insert(vim.list_extend(line, content(face, detail)), tinted(face, right))
  return line
end

M.BLOCK_WIDTH = 8

--- The cell on three lines, with each candidate in a place of its own, as on paper.
---@param face sudoku.Face
---@return sudoku.Line[]
function M.block(face)
  local lines, style = {}, face.styles.cell
  for row = 1, 3 do
    local line = { tinted(face, style and (style.close or row == 2) and style.open or " ") }
    if face.cell.kind == "empty" then
      for digit = row * 3 - 2, row * 3 do
        local chunk = candidate(face, digit)
        vim.list_extend(line, { tinted(face, (" "):rep(2 - chunks.width({ chunk }))), chunk })
      end
    elseif row == 2 then
      local digit = content(face, M.LEAST)
      vim.list_extend(line, { tinted(face, (" "):rep(face.cell.conflict and 2 or 3)), digit[1] })
    end
    local rest = M.BLOCK_WIDTH - 1 - chunks.width(line)
    table.insert(line, tinted(face, (" "):rep(rest) .. (style and style.close or " ")))
    lines[row] = line
  end
  return lines
end

return M
