--- Fits the grid and its caption into the room that the screen has.
local caption = require("sudoku.board.caption")
local chunks = require("sudoku.board.chunks")
local frame = require("sudoku.board.frame")
local grid = require("sudoku.board.grid")
local roles = require("sudoku.board.roles")
local say = require("sudoku.language").say
local store = require("sudoku.board.store")

local M = {}

local USUAL_WIDTH = 78
--- The lines kept free for a caption, so that the grid stays put when one comes.
local CAPTION_HEIGHT = 7
local SIDE_WIDTH = { least = 32, most = 50 }
local COLUMN_WIDTH = { digits = 4, candidates = 8 }

local KEYS_COLUMN = 48
local KEYS = {
  { "hjkl", "side.move", "e", "side.givens" },
  { "1-9", "side.digit", "c", "side.candidates" },
  { "x", "side.clear", "p", "side.pencil" },
  { "u", "side.undo", "n", "side.nudge" },
  { "^R", "side.redo", "H", "side.hint" },
  { "w", "side.save", "S", "side.solve" },
  { "[ ]", "side.boards", "R", "side.reset" },
  { "?", "side.keys", "N", "side.new_board" },
}
--- The signs of the digits, laid out like the keys.
local LEGEND = {
  { "5", "legend.given", "5+", "legend.entry", "SudokuGiven", "SudokuEntry" },
  { "5*", "legend.hint", "!5", "legend.conflict", "SudokuHint", "SudokuConflict" },
}
local LEAST_LABEL_WIDTH = 10

---@return sudoku.Line[]
local function side_panel()
  local rows, lines, width = vim.list_extend({ unpack(KEYS) }, LEGEND), { {}, {} }, LEAST_LABEL_WIDTH
  for _, row in ipairs(rows) do
    width = math.max(width, vim.api.nvim_strwidth(say(row[2])) + 1)
  end
  for _, row in ipairs(rows) do
    table.insert(lines, {
      { ("%4s "):format(row[1]), { row[5] or "SudokuKey" } },
      { vim.fn.printf("%-*S", width, say(row[2])) },
      { ("%-3s"):format(row[3]), { row[6] or "SudokuKey" } },
      { say(row[4]) },
    })
  end
  table.insert(lines, #lines - #LEGEND + 1, {})
  return lines
end

--- A step that places a digit from the digits alone is clearer without candidates.
---@param game sudoku.Game
---@return boolean
local function needs_candidates(game)
  local step = game.help and game.help.step
  if game.mode == "givens" then
    return false
  elseif game.mode == "pencil" or game.shows_candidates or not step then
    return game.mode == "pencil" or game.shows_candidates
  end
  for _, part in ipairs(step.parts) do
    for _, mark in ipairs(part.marks) do
      if mark.digit and mark.role ~= "place" then
        return true
      end
    end
  end
  return #step.parts > 0 and #game.struck > 0
end

---@param game sudoku.Game
---@return sudoku.Styles
local function styles_of(game)
  local help = game.help
  if not help then
    return roles.resolve(game.typos and game.typos:marks() or {})
  end
  local styles = roles.resolve(help:part().marks)
  roles.fade_old(styles, roles.resolve(help:part(help.stage - 1).marks))
  return styles
end

---@param game sudoku.Game
---@param styles sudoku.Styles
---@param with_candidates boolean
---@return sudoku.Face[]
local function faces_of(game, styles, with_candidates)
  local faces, is_struck = {}, {}
  for _, candidate in ipairs(game.struck) do
    is_struck[store.key(candidate)] = true
  end
  for index, cell in ipairs(game.board.cells) do
    local style = styles[index - 1] or { digits = {} }
    faces[index] = { cell = cell, style = style.cell, digits = style.digits, is_selected = index - 1 == game.cell }
    faces[index].candidates = with_candidates
        and vim.tbl_filter(function(digit)
          return not is_struck[store.key({ cell = index - 1, digit = digit })]
        end, cell.candidates)
      or nil
  end
  return faces
end

--- How the room is shared out.
---@class sudoku.Plan
---@field room string the room that it is for
---@field with_candidates boolean
---@field columns? integer[] nil when each cell is a block
---@field grid_width integer
---@field caption_width integer
---@field is_beside boolean whether the caption is beside the grid
---@field caption_height integer of the longest stage of the help

--- Measuring every stage of a long chain is too slow for each key.
---@type table<sudoku.Step, sudoku.Plan?>
local plans = setmetatable({}, { __mode = "k" })

--- One plan serves all the stages of a step, so that nothing moves between them.
---@param game sudoku.Game
---@param styles sudoku.Styles
---@param width integer
---@param height integer
---@return sudoku.Plan
local function plan_of(game, styles, width, height)
  local help, with_candidates = game.help, needs_candidates(game)
  local step, room = help and help.step, ("%d %d %s"):format(width, height, with_candidates)
  if step and plans[step] and plans[step].room == room then
    return plans[step]
  end
  local plan = { room = room, with_candidates = with_candidates, grid_width = grid.BLOCKS_WIDTH, caption_height = 0 }
  local fits_below = width >= grid.BLOCKS_WIDTH and height >= grid.BLOCKS_HEIGHT + CAPTION_HEIGHT
  local fits_beside = width >= grid.BLOCKS_WIDTH + SIDE_WIDTH.least and height >= grid.BLOCKS_HEIGHT
  if not (with_candidates and (fits_below or fits_beside)) then
    local pictures = { faces_of(game, styles, with_candidates) }
    for _, part in ipairs(step and step.parts or {}) do
      table.insert(pictures, faces_of(game, roles.resolve(part.marks), with_candidates))
    end
    plan.columns = grid.fit_columns(pictures, COLUMN_WIDTH[with_candidates and "candidates" or "digits"], width)
    plan.grid_width = chunks.width(grid.draw(pictures[1], plan.columns, width)[2])
  end
  plan.is_beside = not plan.columns and fits_beside
  plan.caption_width = plan.is_beside and math.min(width - plan.grid_width, SIDE_WIDTH.most)
    or math.min(math.max(plan.grid_width, USUAL_WIDTH), width)
  if help and step then
    for stage = 0, #step.parts do
      plan.caption_height = math.max(plan.caption_height, #caption.of_stage(help, stage, plan.caption_width))
    end
    plans[step] = plan
  end
  return plan
end

--- Gives the caption the lines of the grid's outer rules, the lower one first.
---@param lines sudoku.Line[]
---@param places table<integer, sudoku.Place>
---@param excess integer
local function drop_rules(lines, places, excess)
  if excess > 0 then
    table.remove(lines)
  end
  if excess > 1 then
    table.remove(lines, 2)
    for _, place in pairs(places) do
      place.line = place.line - 1
    end
  end
end

---@class sudoku.Layout
---@field lines sudoku.Line[]
---@field places table<integer, sudoku.Place>
---@field width integer
---@field reach integer the height to leave room for
---@field title string
---@field footer string

--- A caption that does not fit is shown a page at a time.
---@param game sudoku.Game
---@param width integer
---@param height integer
---@param page integer from 0; it starts again after the last
---@return sudoku.Layout
function M.of(game, width, height, page)
  local lines, places = {}, {}
  local plan = { caption_width = math.min(USUAL_WIDTH, width), caption_height = 0, grid_width = 0 }
  if game.board.cells then
    local styles = styles_of(game)
    plan = plan_of(game, styles, width, height)
    lines, places = grid.draw(faces_of(game, styles, plan.with_candidates), plan.columns, width)
    if plan.grid_width < KEYS_COLUMN and width >= USUAL_WIDTH then
      chunks.put_beside(lines, side_panel(), KEYS_COLUMN)
    end
  end

  local words = caption.of(game, plan.caption_width)
  local reach = math.max(#lines, grid.HEIGHT) + (plan.is_beside and 0 or math.max(plan.caption_height, CAPTION_HEIGHT))
  if game.board.cells and not plan.is_beside then
    drop_rules(lines, places, #lines + math.max(#words, plan.caption_height) - height)
  end
  local room = plan.is_beside and #lines - 1 or math.max(height - #lines, 1)
  local pages = math.max(math.ceil(#words / room), 1)
  local first = page % pages * room
  words = vim.list_slice(words, first + 1, first + room)
  if plan.is_beside then
    chunks.put_beside(lines, { {}, unpack(words) }, plan.grid_width)
  else
    vim.list_extend(lines, words)
  end

  width = plan.is_beside and plan.grid_width + plan.caption_width or plan.caption_width
  local paging = pages > 1 and say("footer.more", { page = page % pages + 1, pages = pages }) or nil
  return {
    lines = lines,
    places = places,
    width = width,
    reach = math.max(reach, #lines),
    title = frame.title(game, width),
    footer = frame.footer(game, width, paging),
  }
end

return M
