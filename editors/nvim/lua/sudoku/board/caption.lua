--- The words that go with the grid: the help with its legend, or else the facts, the typos and the message.
local chunks = require("sudoku.board.chunks")
local controls = require("sudoku.board.controls")
local roles = require("sudoku.board.roles")
local say = require("sudoku.words").say

local M = {}

--- A sample of each style in these marks, with its meaning.
---@param marks sudoku.Mark[]
---@param labels sudoku.Legend
---@param width integer
---@return sudoku.Line[]
local function legend(marks, labels, width)
  local items, is_listed = {}, {}
  for _, entry in ipairs(labels) do
    local item = {}
    for _, mark in ipairs(marks) do
      local style = roles.style(mark)
      if mark.role == entry.role and not is_listed[style] then
        local sample = style.sign and style.sign .. mark.digit
          or style.open .. (style.close and " " .. style.close or "")
        vim.list_extend(item, { { sample, { style.group } }, { " " } })
        is_listed[style] = true
      end
    end
    table.insert(items, #item > 0 and vim.list_extend(item, { { entry.label } }) or nil)
  end
  for _, style in pairs(roles.resolve(marks)) do
    if style.cell == roles.CROSSING then
      table.insert(items, { { roles.CROSSING.open, { roles.CROSSING.group } }, { " " .. say("legend-crossing") } })
      break
    end
  end
  return chunks.flow(items, "   ", width)
end

--- The selected cell's candidates in full, since a crowded grid may shorten them.
---@param cell sudoku.Cell
---@return string
local function about_cell(cell)
  local left = vim.tbl_filter(function(digit)
    return not vim.list_contains(cell.struck, digit)
  end, cell.candidates)
  local facts = { #left > 0 and say("cell-candidates", { digits = table.concat(left, " ") }) or nil }
  table.insert(facts, #cell.struck > 0 and say("cell-struck", { digits = table.concat(cell.struck, " ") }) or nil)
  return table.concat(facts, " · ")
end

---@param board sudoku.Board
---@param width integer
---@return sudoku.Line[]
---@return integer focus the line that must be in view
function M.of(board, width)
  local help, typos, offer, lines, focus = board.help, board.typos or { fixes = {} }, board.offer, {}, 1
  ---@param text? string
  ---@param group? string
  local function add(text, group)
    vim.list_extend(lines, chunks.wrap(text, width, group))
  end
  if not help and #typos.fixes == 0 then
    add(table.concat(board.facts, " · "), "SudokuFacts")
    add(board.problem or board.warning, "DiagnosticWarn")
    add(board.cells and board.showsCandidates and about_cell(board.cells[board.selected + 1]) or nil)
  end
  add(board.message ~= board.problem and board.message or nil)
  if help then
    local name = help.stage > 0 and help.name and vim.fn.substitute(help.name, "^.", [[\u&]], "") .. " · " or ""
    add(name .. help.heading, "SudokuFacts")
    add(help.text)
  end
  add(typos.message, "DiagnosticWarn")
  for index, fix in ipairs(typos.fixes) do
    local is_chosen = index - 1 == typos.chosen
    focus = is_chosen and #lines + 1 or focus
    add((is_chosen and "● " or "○ ") .. fix.title, is_chosen and "SudokuKey" or nil)
  end
  local labels = help and help.legend or { { role = "open", label = say("legend-open") } }
  vim.list_extend(lines, legend(roles.marks_of(board), labels, width))
  add(offer and offer.text)
  return vim.list_extend(lines, chunks.flow({ offer and controls.button("a", offer.title) }, "", width)), focus
end

return M
