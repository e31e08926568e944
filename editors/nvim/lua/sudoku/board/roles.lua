--- How each role of a mark is drawn. Each has a sign as well as a colour.
local M = {}

--- A cell's role stands in front of it (`open`), or round it. A marked candidate is a full-size digit after
--- its `sign`. Of several styles, the greatest rank is drawn.
---@alias sudoku.Style { open?: string, close?: string, sign?: string, group?: string, rank: integer }

---@type table<string, sudoku.Style?>
local CELLS = {
  area = { open = ">", group = "SudokuArea", rank = 1 },
  open = { open = "?", group = "SudokuArea", rank = 1 },
  base = { open = "=", group = "SudokuBase", rank = 2 },
  cover = { open = ":", group = "SudokuCover", rank = 2 },
  assumed = { open = "?", group = "SudokuArea", rank = 3 },
  pattern = { open = "[", close = "]", group = "SudokuPattern", rank = 4 },
  fix = { open = "[", close = "]", group = "SudokuPivot", rank = 4 },
  either = { open = "/", close = "/", group = "SudokuPattern", rank = 4 },
  reason = { open = "(", close = ")", group = "SudokuPattern", rank = 5 },
  wing = { open = "<", close = ">", group = "SudokuPattern", rank = 6 },
  pivot = { open = "{", close = "}", group = "SudokuPivot", rank = 7 },
  wrong = { open = "!", close = "!", group = "SudokuEliminate", rank = 8 },
}

--- A cell that is in both `base` and `cover`.
---@type sudoku.Style
M.CROSSING = { open = "#", group = "SudokuBase", rank = 3 }

---@type table<string, sudoku.Style?>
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

--- Where a chain starts, the candidate keeps its own sign, so that role goes to the cell.
---@param mark sudoku.Mark
---@return sudoku.Style
function M.style(mark)
  local styles = mark.digit and mark.role ~= "assumed" and CANDIDATES or CELLS
  return styles[mark.role] or styles.pattern --[[@as sudoku.Style]]
end

--- All that a board points out: the help's picture, the suspected typos and the wrong entries.
---@param board sudoku.Board
---@return sudoku.Mark[]
function M.marks_of(board)
  local marks, typos = { unpack(board.help and board.help.marks or {}) }, board.typos or { fixes = {}, open = {} }
  for _, cell in ipairs(typos.open) do
    table.insert(marks, { cell = cell, role = "open" })
  end
  for _, given in ipairs(typos.chosen and typos.fixes[typos.chosen + 1].givens or {}) do
    table.insert(marks, { cell = given.cell, role = "fix" })
  end
  for index, cell in ipairs(board.cells or {}) do
    table.insert(marks, cell.wrong and { cell = index - 1, role = "wrong" } or nil)
  end
  return marks
end

--- The style that each marked cell and candidate is drawn in.
---@alias sudoku.Styles table<integer, { cell?: sudoku.Style, [integer]: sudoku.Style? }?>

---@param marks sudoku.Mark[]
---@param earlier? sudoku.Mark[] what a chain has shown already loses its colour, so that the newest link stands out
---@return sudoku.Styles
function M.resolve(marks, earlier)
  local styles, old = {}, earlier and M.resolve(earlier) or {}
  for _, mark in ipairs(marks) do
    local style, here = M.style(mark), styles[mark.cell] or {}
    local slot = style.sign and mark.digit or "cell"
    local other = here[slot]
    if (mark.role == "on" or mark.role == "off") and (old[mark.cell] or {})[slot] == style then
      style = { sign = style.sign, rank = style.rank }
    elseif style == CELLS.base and other == CELLS.cover or style == CELLS.cover and other == CELLS.base then
      style = M.CROSSING
    end
    styles[mark.cell], here[slot] = here, other and other.rank > style.rank and other or style
  end
  return styles
end

return M
