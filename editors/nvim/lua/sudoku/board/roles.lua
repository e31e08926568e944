--- How each role of a mark is drawn. Each has a sign as well as a colour.
local M = {}

--- A cell's role stands in front of it, or round it. The greatest rank is drawn.
---@alias sudoku.CellStyle { open: string, close?: string, group: string, rank: integer }
--- A marked candidate is a full-size digit, after its sign.
---@alias sudoku.CandidateStyle { sign: string, group?: string, rank: integer }

---@type table<string, sudoku.CellStyle?>
local CELLS = {
  area = { open = ">", group = "SudokuArea", rank = 1 },
  open = { open = "?", group = "SudokuArea", rank = 1 },
  base = { open = "=", group = "SudokuBase", rank = 2 },
  cover = { open = ":", group = "SudokuCover", rank = 2 },
  pattern = { open = "[", close = "]", group = "SudokuPattern", rank = 4 },
  fix = { open = "[", close = "]", group = "SudokuPivot", rank = 4 },
  either = { open = "/", close = "/", group = "SudokuPattern", rank = 4 },
  reason = { open = "(", close = ")", group = "SudokuPattern", rank = 5 },
  wing = { open = "<", close = ">", group = "SudokuPattern", rank = 6 },
  pivot = { open = "{", close = "}", group = "SudokuPivot", rank = 7 },
  wrong = { open = "!", close = "!", group = "SudokuEliminate", rank = 8 },
}

--- A cell that is in both `base` and `cover`.
---@type sudoku.CellStyle
M.CROSSING = { open = "#", group = "SudokuBase", rank = 3 }

---@type table<string, sudoku.CandidateStyle?>
local CANDIDATES = {
  pattern = { sign = "", group = "SudokuMarked", rank = 1 },
  spot = { sign = "•", group = "SudokuMarked", rank = 1 },
  either = { sign = "?", group = "SudokuEither", rank = 2 },
  extra = { sign = "+", group = "SudokuOn", rank = 2 },
  off = { sign = "-", group = "SudokuOff", rank = 3 },
  on = { sign = "✓", group = "SudokuOn", rank = 4 },
  restore = { sign = "+", group = "SudokuOn", rank = 5 },
  eliminate = { sign = "×", group = "SudokuEliminate", rank = 6 },
  place = { sign = "→", group = "SudokuOn", rank = 7 },
}

--- Where a chain starts. The candidate keeps its own sign, so this one stands in front of the cell.
---@type sudoku.CellStyle
local ASSUMED = { open = "?", group = "SudokuArea", rank = 3 }

--- A mark has one of the two styles.
---@param mark sudoku.Mark
---@return sudoku.CellStyle? of_cell
---@return sudoku.CandidateStyle? of_candidate
function M.style(mark)
  if mark.role == "assumed" then
    return ASSUMED
  elseif mark.digit then
    return nil, CANDIDATES[mark.role] or CANDIDATES.pattern
  end
  return CELLS[mark.role] or CELLS.pattern
end

--- The style that each marked cell and candidate is drawn in.
---@alias sudoku.Styles table<integer, { cell?: sudoku.CellStyle, digits: table<integer, sudoku.CandidateStyle?> }?>

---@param marks sudoku.Mark[]
---@return sudoku.Styles
function M.resolve(marks)
  local styles = {}
  for _, mark in ipairs(marks) do
    local here = styles[mark.cell] or { digits = {} }
    local of_cell, of_candidate = M.style(mark)
    styles[mark.cell] = here
    if of_candidate then
      local other = here.digits[mark.digit]
      here.digits[mark.digit] = other and other.rank > of_candidate.rank and other or of_candidate
    elseif of_cell == CELLS.base and here.cell == CELLS.cover or of_cell == CELLS.cover and here.cell == CELLS.base then
      here.cell = M.CROSSING
    elseif of_cell and not (here.cell and here.cell.rank > of_cell.rank) then
      here.cell = of_cell
    end
  end
  return styles
end

--- Takes the colour from what a chain has shown already, so that its newest link stands out.
---@param styles sudoku.Styles
---@param earlier sudoku.Styles of the part before
function M.fade_old(styles, earlier)
  local old, has_news = {}, false
  for cell, here in pairs(styles) do
    for digit, style in pairs(here.digits) do
      if style == CANDIDATES.on or style == CANDIDATES.off then
        local is_old = earlier[cell] and earlier[cell].digits[digit] == style
        has_news = has_news or not is_old
        table.insert(old, is_old and { here.digits, digit } or nil)
      end
    end
  end
  for _, place in ipairs(has_news and old or {}) do
    local digits, digit = place[1], place[2]
    digits[digit] = { sign = digits[digit].sign, rank = digits[digit].rank }
  end
end

return M
