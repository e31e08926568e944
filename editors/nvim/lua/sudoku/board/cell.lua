--- One cell as text. Every kind of digit has its own sign, so colour is only an extra.
local chunks = require("sudoku.board.chunks")
local highlights = require("sudoku.highlights")

local M = {}

local SUFFIXES = { entry = "+", hint = "*" }
local SMALL_DIGITS = { "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉" }

--- All that a cell shows.
---@class sudoku.Face
---@field cell sudoku.Cell
---@field candidates? integer[] nil hides those that are not marked
---@field style? sudoku.CellStyle
---@field digits table<integer, sudoku.CandidateStyle?>
---@field is_selected? boolean

--- How much of the unmarked candidates a cell shows: all, their runs by the ends, or an ellipsis.
M.FULL, M.SHORT, M.LEAST = 1, 2, 3

--- The cell's own colour goes on top: in 16 colours, another foreground may be unreadable on it.
---@param face sudoku.Face
---@param text string
---@param group? string
---@return sudoku.Chunk
local function tinted(face, text, group)
  local tint = face.is_selected and "SudokuCursor" or face.style and face.style.group or nil
  -- A faint digit would vanish on it.
  local groups = { not (tint and group == "SudokuCandidate") and group or nil }
  groups[#groups + 1] = tint
  return { text, groups }
end

---@param face sudoku.Face
---@param digit integer
---@param style sudoku.CandidateStyle
---@return sudoku.Chunk
local function marked(face, digit, style)
  if not style.group then
    return tinted(face, style.sign .. digit)
  end
  local is_struck = style.group == "SudokuEliminate"
  return { style.sign .. digit, is_struck and { "SudokuEliminated", style.group } or { style.group } }
end

---@param face sudoku.Face
---@param detail integer
---@return sudoku.Line
local function candidates(face, detail)
  local line, is_small, is_cut = {}, {}, false
  for _, digit in ipairs(face.candidates or {}) do
    is_small[digit] = not face.digits[digit]
  end
  for digit = 1, 9 do
    local style = face.digits[digit]
    if style then
      -- Or the sign of the digit before would seem to be this one's too.
      if style.sign == "" and #line > 0 and line[#line][1]:find("^%D+%d$") then
        table.insert(line, tinted(face, " "))
      end
      table.insert(line, marked(face, digit, style))
    elseif is_small[digit] and detail == M.LEAST then
      is_cut = true
    elseif is_small[digit] then
      local is_in_run = detail == M.SHORT and is_small[digit - 1] and is_small[digit + 1]
      if not (is_in_run and line[#line][1] == "₋") then
        table.insert(line, tinted(face, is_in_run and "₋" or SMALL_DIGITS[digit], "SudokuCandidate"))
      end
    end
  end
  if is_cut then
    table.insert(line, tinted(face, "…", "SudokuCandidate"))
  end
  return line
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
    if detail == M.FULL and not (face.style and face.style.close) then
      before, after = ("%1s"):format(before), ("%1s"):format(after)
    end
    local group = cell.conflict and "SudokuConflict" or highlights.by_style[cell.kind]
    return { tinted(face, before .. cell.digit .. after, group) }
  end
  local line = candidates(face, detail)
  return #line > 0 and line or { tinted(face, "·", "SudokuEmpty") }
end

--- The columns that `M.line` needs, with the one in front that parts the cell from its neighbour.
---@param face sudoku.Face
---@param detail integer
---@return integer
function M.width(face, detail)
  return 1 + chunks.width(content(face, detail)) + (face.style and face.style.close and 1 or 0)
end

--- The cell on one line, in as much detail as fits.
---@param face sudoku.Face
---@param width integer
---@return sudoku.Line
function M.line(face, width)
  local detail, style = M.FULL, face.style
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
    line = { { " " }, tinted(face, left) }
  end
  table.insert(vim.list_extend(line, content(face, detail)), tinted(face, right))
  return line
end

M.BLOCK_WIDTH = 8

--- The cell on three lines, with each candidate in a place of its own, as on paper.
---@param face sudoku.Face
---@return sudoku.Line[]
function M.block(face)
  local lines, style = {}, face.style
  for row = 1, 3 do
    local line = { tinted(face, style and (style.close or row == 2) and style.open or " ") }
    if face.cell.kind == "empty" then
      for digit = row * 3 - 2, row * 3 do
        local small = vim.list_contains(face.candidates or {}, digit) and SMALL_DIGITS[digit] or " "
        local mark = face.digits[digit]
        local chunk = mark and marked(face, digit, mark) or tinted(face, small, "SudokuCandidate")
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
