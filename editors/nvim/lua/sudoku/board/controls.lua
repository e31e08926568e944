--- What can be clicked round the grid: the keypad with its counts, and the keys.
local chunks = require("sudoku.board.chunks")
local say = require("sudoku.words").say

local M = {}

--- Where the keys stand beside a grid of digits, and the room that they need.
M.COLUMN, M.WIDTH = 47, 31

--- Two to a line: each key and its word. A click presses the key, if it is a single one.
local KEYS = {
  { "hjkl", "side-move", "c", "side-candidates" },
  { "1-9", "side-digit", "/", "side-highlight" },
  { "Shift", "side-note", "n", "side-nudge" },
  { "x", "side-clear", "H", "side-hint" },
  { "^R", "side-redo", "C", "side-check" },
  { "w", "side-save", "U", "side-rewind" },
  { "[ ]", "side-boards", "S", "side-solve" },
  { "N", "side-new", "R", "side-reset" },
  { "e", "side-givens", "?", "side-keys" },
  {},
  { "5", "legend-given", "5+", "legend-entry" },
  { "5*", "legend-hint", "!5", "legend-conflict" },
}
local PRESSES = { ["^R"] = "<C-r>", ["[ ]"] = "o" }
local SIGNS = { ["5"] = "SudokuGiven", ["5+"] = "SudokuEntry", ["5*"] = "SudokuHint", ["!5"] = "SudokuConflict" }

---@return sudoku.Line[]
function M.keys()
  local lines = { {} }
  for row, items in ipairs(KEYS) do
    lines[row + 1] = {}
    for at = 1, #items, 2 do
      local name = items[at]
      local means = { key = PRESSES[name] or name:match("^%D$") }
      table.insert(
        lines[row + 1],
        { (at == 1 and "%5s " or "%2s "):format(name), { SIGNS[name] or "SudokuKey" }, means }
      )
      table.insert(lines[row + 1], { vim.fn.printf("%-11S", say(items[at + 1])), {}, means })
    end
  end
  return lines
end

---@param key string
---@param label string
---@param group? string
---@return sudoku.Line
function M.button(key, label, group)
  local means, edge = { key = key }, { "SudokuKey", group }
  return { { "[" .. key, edge, means }, { " " .. label, { group }, means }, { "]", edge, means } }
end

---@param board sudoku.Board
---@param digit integer 0 is the eraser
---@return sudoku.Chunk
local function pad_key(board, digit)
  local name, is_lit = digit > 0 and digit or "x", digit == board.highlight
  local group = is_lit and "SudokuLit" or board.remaining[digit] == 0 and "SudokuEmpty" or "SudokuKey"
  return { (is_lit and ">%s<" or "[%s]"):format(name), { group }, { digit = digit } }
end

--- The digits, with how many of each remain, and the buttons.
---@param board sudoku.Board
---@param width integer
---@return sudoku.Line[]
function M.keypad(board, width)
  local gap = width >= M.COLUMN and " " or ""
  local digits, counts = { { gap:rep(3) } }, { { gap:rep(3) } }
  for digit, count in ipairs(board.remaining) do
    vim.list_extend(digits, { pad_key(board, digit), { gap } })
    table.insert(counts, { (" %s %s"):format(count > 0 and count or "✓", gap), { "SudokuEmpty" }, { digit = digit } })
  end
  table.insert(digits, pad_key(board, 0))
  table.insert(counts, { gap ~= "" and say("keypad-left") or "", { "SudokuEmpty" } })
  local buttons = {
    M.button("u", say("button-undo"), not board.canUndo and "SudokuEmpty" or nil),
    M.button("p", say("mode-pencil"), board.mode == "pencil" and "SudokuLit" or nil),
    M.button("d", say("mode-digit-first"), board.digitFirst and "SudokuLit" or nil),
  }
  if width < M.COLUMN + M.WIDTH then
    return vim.list_extend({ digits, counts }, chunks.flow(buttons, " ", width))
  end
  return chunks.put_beside({ digits, counts }, chunks.flow(buttons, " ", M.WIDTH - 1), M.COLUMN + 1)
end

return M
