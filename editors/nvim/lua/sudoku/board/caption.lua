--- The words that go with the grid: a step with its legend, or else the facts, the typos and the message.
local chunks = require("sudoku.board.chunks")
local roles = require("sudoku.board.roles")
local say = require("sudoku.language").say

local M = {}

--- A sample of each style in these marks, with its meaning.
---@param marks sudoku.Mark[]
---@param labels { role: string, label: string }[]
---@param width integer
---@return sudoku.Line[]
local function legend(marks, labels, width)
  local items, is_listed, styles = {}, {}, roles.resolve(marks)
  for _, entry in ipairs(labels) do
    local item = {}
    for _, mark in ipairs(marks) do
      local of_cell, of_candidate = roles.style(mark)
      local style, drawn = of_cell or of_candidate, styles[mark.cell] or { digits = {} }
      local is_drawn = style == (of_cell and drawn.cell or drawn.digits[mark.digit])
        or drawn.cell == roles.CROSSING and (mark.role == "base" or mark.role == "cover")
      if style and mark.role == entry.role and is_drawn and not is_listed[style] then
        local sample = of_cell and of_cell.open .. (of_cell.close and " " .. of_cell.close or "")
          or of_candidate and of_candidate.sign .. mark.digit
        vim.list_extend(item, { { sample, { style.group } }, { " " } })
        is_listed[style] = true
      end
    end
    table.insert(items, #item > 0 and vim.list_extend(item, { { entry.label } }) or nil)
  end
  for _, style in pairs(styles) do
    if style.cell == roles.CROSSING then
      table.insert(items, { { roles.CROSSING.open, { roles.CROSSING.group } }, { " " .. say("legend.crossing") } })
      break
    end
  end
  return chunks.flow(items, "   ", width)
end

---@param help sudoku.Help
---@param stage number
---@param width integer
---@return sudoku.Line[]
function M.of_stage(help, stage, width)
  local step, part, lines = help.step, help:part(stage), {}
  if step and stage > 0 then
    local heading = { step.name and vim.fn.substitute(step.name, "^.", [[\u&]], "") }
    table.insert(heading, #step.parts > 1 and say("step.part", { part = stage, parts = #step.parts }) or nil)
    lines = chunks.wrap(table.concat(heading, " · "), width, "SudokuFacts")
  end
  vim.list_extend(lines, chunks.wrap(part.text, width))
  local labels = step and stage > 0 and step.legend or { { role = "area", label = say("legend.area") } }
  return vim.list_extend(lines, legend(part.marks, labels, width))
end

---@param typos sudoku.Typos
---@param width integer
---@return sudoku.Line[]
local function of_typos(typos, width)
  local lines = chunks.wrap(typos.message, width, "DiagnosticWarn")
  for index, fix in ipairs(typos.fixes) do
    local is_chosen = index == typos.choice
    local title = (is_chosen and "● " or "○ ") .. fix.title
    vim.list_extend(lines, chunks.wrap(title, width, is_chosen and "SudokuKey" or nil))
  end
  return vim.list_extend(lines, legend(typos:marks(), { { role = "open", label = say("legend.open") } }, width))
end

--- The selected cell's candidates in full, since a crowded grid may shorten them.
---@param game sudoku.Game
---@return string?
local function about_cell(game)
  local cell, left, struck = game.board.cells[game.cell + 1], {}, {}
  local digits = vim.tbl_map(function(candidate)
    return candidate.digit
  end, game:struck_here())
  for _, digit in ipairs(cell.candidates) do
    table.insert(vim.list_contains(digits, digit) and struck or left, digit)
  end
  local facts = {}
  table.insert(facts, #left > 0 and say("pencil.left", { digits = table.concat(left, " ") }) or nil)
  table.insert(facts, #struck > 0 and say("pencil.struck", { digits = table.concat(struck, " ") }) or nil)
  return table.concat(facts, " · ")
end

---@param game sudoku.Game
---@param width integer
---@return sudoku.Line[]
function M.of(game, width)
  local board, lines = game.board, {}
  ---@param text? string
  ---@param group? string
  local function add(text, group)
    vim.list_extend(lines, chunks.wrap(text, width, group))
  end
  if game.help then
    lines = M.of_stage(game.help, game.help.stage, width)
  elseif game.typos and #game.typos.fixes > 0 then
    lines = of_typos(game.typos, width)
  else
    add(table.concat(board.facts, " · "), "SudokuFacts")
    add(game.is_paused and say("board.paused") or board.problem or game.marks_problem, "DiagnosticWarn")
    if game.typos then
      vim.list_extend(lines, of_typos(game.typos, width))
    elseif board.cells and (game.mode == "pencil" or game.shows_candidates) then
      add(about_cell(game))
    end
  end
  add(game.message ~= board.problem and game.message or nil)
  return lines
end

return M
