-- Lines for tests, from boards drawn as a player sees them. spec/drawing.lua pins the bytes.
local M = {}

---@type table<string, string>
local TYPE_OF_MARK = { [""] = "w", ["+"] = "u", ["*"] = "h" }

--- The line of a drawn board: `5` is a given, `5+` an entry, `5*` a hint and `.` an empty cell.
---@param id integer|string
---@param drawing string
---@return string
function M.drawn(id, drawing)
  local pattern, types, state, count = {}, {}, {}, 0
  for digit, mark in drawing:gmatch("([1-9.])([+*]?)") do
    local row, column = math.floor(count / 9), count % 9
    local box = math.floor(row / 3) * 3 + math.floor(column / 3)
    local at = box * 9 + row % 3 * 3 + column % 3 + 1
    types[at] = digit == "." and "p" or TYPE_OF_MARK[mark]
    state[at] = digit == "." and " " or digit
    pattern[at] = types[at] == "w" and digit or " "
    count = count + 1
  end
  assert(count == 81, ("the drawing has %d cells"):format(count))
  return table.concat({ table.concat(pattern), table.concat(types), table.concat(state), id }, "|")
end

---@param drawing string
---@return fun(id: integer|string): string
local function board(drawing)
  return function(id)
    return M.drawn(id, drawing)
  end
end

M.NEWSPAPER = [[
  . . 6 | . . . | 7 2 8
  4 . . | . . . | . . .
  . . 7 | 1 . . | . . .
  ------+-------+------
  . . . | . . . | . . 2
  8 1 2 | . 9 6 | . 4 .
  . . . | . 7 1 | 9 . .
  ------+-------+------
  . . . | 7 4 . | . 3 .
  . 9 . | . . . | . . .
  . . . | 6 3 . | 4 . .
]]

M.fresh = board(M.NEWSPAPER)

--- `fresh` with an entry and a hint, both right.
M.played = board([[
  1+ 3* 6  | .  .  .  | 7  2  8
  4  .  .  | .  .  .  | .  .  .
  .  .  7  | 1  .  .  | .  .  .
  ---------+----------+---------
  .  .  .  | .  .  .  | .  .  2
  8  1  2  | .  9  6  | .  4  .
  .  .  .  | .  7  1  | 9  .  .
  ---------+----------+---------
  .  .  .  | 7  4  .  | .  3  .
  .  9  .  | .  .  .  | .  .  .
  .  .  .  | 6  3  .  | 4  .  .
]])

--- `fresh` with a second 6 in the first row, and an entry that is right.
M.clashing = board([[
  6+ 3+ 6  | .  .  .  | 7  2  8
  4  .  .  | .  .  .  | .  .  .
  .  .  7  | 1  .  .  | .  .  .
  ---------+----------+---------
  .  .  .  | .  .  .  | .  .  2
  8  1  2  | .  9  6  | .  4  .
  .  .  .  | .  7  1  | 9  .  .
  ---------+----------+---------
  .  .  .  | 7  4  .  | .  3  .
  .  9  .  | .  .  .  | .  .  .
  .  .  .  | 6  3  .  | 4  .  .
]])

--- `fresh` with 1 and 3 as two more givens.
M.with_more_givens = board([[
  1 3 6 | . . . | 7 2 8
  4 . . | . . . | . . .
  . . 7 | 1 . . | . . .
  ------+-------+------
  . . . | . . . | . . 2
  8 1 2 | . 9 6 | . 4 .
  . . . | . 7 1 | 9 . .
  ------+-------+------
  . . . | 7 4 . | . 3 .
  . 9 . | . . . | . . .
  . . . | 6 3 . | 4 . .
]])

--- `fresh` after Solve.
M.solved = board([[
  1* 3* 6  | 9* 5* 4* | 7  2  8
  4  2* 9* | 8* 6* 7* | 3* 5* 1*
  5* 8* 7  | 1  2* 3* | 6* 9* 4*
  ---------+----------+---------
  9* 7* 3* | 4* 8* 5* | 1* 6* 2
  8  1  2  | 3* 9  6  | 5* 4  7*
  6* 4* 5* | 2* 7  1  | 9  8* 3*
  ---------+----------+---------
  2* 6* 1* | 7  4  9* | 8* 3  5*
  3* 9  4* | 5* 1* 8* | 2* 7* 6*
  7* 5* 8* | 6  3  2* | 4  1* 9*
]])

--- Another puzzle, so that a file of two has no duplicate.
M.other = board([[
  . . . | . . . | . 2 .
  . . 6 | . . 9 | . . .
  . 3 . | . . . | 9 . 1
  ------+-------+------
  . . 5 | 4 9 . | . . .
  . . . | 6 . 3 | 2 . .
  . 9 . | . . 5 | . 3 .
  ------+-------+------
  . . . | . 5 . | 4 . .
  2 . . | 1 . . | . . 8
  . . 9 | 2 . 6 | 5 . .
]])

M.empty = board(("."):rep(81))

--- The Pattern field of `fresh`, and the State field of `solved`.
M.PATTERN = M.fresh(1):sub(1, 81)
M.SOLUTION = M.solved(1):sub(165, 245)

--- Sets one cell's Type and State, as typing in the text does. They need not agree.
---@param line string
---@param offset integer in the field, from 0
---@param type string
---@param digit string
---@return string
function M.with_cell(line, offset, type, digit)
  local at_type, at_state = 83 + offset, 165 + offset
  return line:sub(1, at_type - 1) .. type .. line:sub(at_type + 1, at_state - 1) .. digit .. line:sub(at_state + 1)
end

--- The lines as the game stores them.
---@param ... string
---@return string
function M.file(...)
  return table.concat({ ... }, "\r\n") .. "\r\n"
end

return M
