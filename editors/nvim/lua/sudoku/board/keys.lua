--- What each key does in the float.
local guide = require("sudoku.board.guide")

---@class sudoku.Binding
---@field keys string[]
---@field label? string the key in the list of keys; nil if another line there covers it
---@field desc string
---@field run fun(game: sudoku.Game, view: sudoku.View)

---@type sudoku.Binding[]
local bindings = {}

local LABELS = { ["1"] = "1-9", ["<BS>"] = "Bksp", ["<CR>"] = "Enter", ["<C-r>"] = "Ctrl-R", ["<Esc>"] = "Esc" }

---@param keys string separated by spaces
---@param desc string
---@param run fun(game: sudoku.Game, view: sudoku.View)
local function bind(keys, desc, run)
  local first = keys:match("%S+")
  local label = LABELS[first] or not first:find("^[2-9]") and first or nil
  table.insert(bindings, { keys = vim.split(keys, " "), label = label, desc = desc, run = run })
end

---@param down integer
---@param right integer
---@return fun(game: sudoku.Game)
local function go(down, right)
  return function(game)
    local row, column = math.floor(game.cell / 9) + down, game.cell % 9 + right
    if row >= 0 and row < 9 and column >= 0 and column < 9 then
      game.cell, game.message = row * 9 + column, nil
    end
  end
end

--- Givens are copied in reading order, so the cursor moves on after each.
---@param digit integer
---@return fun(game: sudoku.Game)
local function type_digit(digit)
  return function(game)
    game:put(digit)
    game.cell = math.min(game.cell + (game.mode == "givens" and 1 or 0), 80)
  end
end

---@param method string of the game
---@param argument? any
---@return fun(game: sudoku.Game)
local function call(method, argument)
  return function(game)
    game[method](game, argument)
  end
end

--- One key leads through the help. Among the givens, it applies the chosen fix.
---@param game sudoku.Game
local function go_on(game)
  local fix = game.typos and game.typos:chosen()
  if fix then
    game:play({ kind = "correct", givens = fix.givens })
  elseif game.mode ~= "givens" then
    game:apply_or_show(game.help and game.help.stage + 1 or 0)
  end
end

---@param game sudoku.Game
local function choose_fix(game)
  local fix = game.typos and game.typos:choose_next()
  if fix then
    game.cell = fix.givens[1].cell
  elseif game.mode == "givens" then
    game.message = "There is no fix to choose."
  else
    game.message = "To look for a typo in the givens, press e."
  end
end

---@param game sudoku.Game
---@param view sudoku.View
local function open_guide(game, view)
  local link = game.help and game.help.step and game.help.step.guide or "techniques.md"
  local lines, heading = guide.find(link)
  if lines and heading then
    view:read(lines, heading, "markdown")
  else
    game.message = ("The guide is not installed with this plugin. It is docs/%s in sudoku-lsp's source."):format(link)
  end
end

---@param view sudoku.View
local function list_keys(_, view)
  local lines = {}
  for _, binding in ipairs(bindings) do
    table.insert(lines, binding.label and (" %-8s %s"):format(binding.label, binding.desc) or nil)
  end
  view:read(lines, 1)
end

bind("h <Left>", "Go left", go(0, -1))
bind("j <Down>", "Go down", go(1, 0))
bind("k <Up>", "Go up", go(-1, 0))
bind("l <Right>", "Go right", go(0, 1))
for digit = 1, 9 do
  bind(
    ("%d <k%d>"):format(digit, digit),
    "Put the digit in the cell; with the pencil, strike or restore it",
    type_digit(digit)
  )
end
bind("0 <k0> . <Space>", "Leave the cell empty", type_digit(0))
bind("x <Del>", "Clear the cell", call("put", 0))
bind("<BS>", "Clear the digit just typed", function(game)
  game.cell = math.max(game.cell - (game.mode == "givens" and 1 or 0), 0)
  game:put(0)
end)
bind("e", "Edit the givens, or play", call("toggle", "givens"))
bind("f", "Choose a fix for a typo in the givens", choose_fix)
bind("p", "Take the pencil, or put it down", call("toggle", "pencil"))
bind("c", "Show or hide candidates", function(game)
  game.shows_candidates = not game.shows_candidates
end)
bind("<CR> <kEnter>", "Help, a stage at a time: the nudge, each part, then apply", go_on)
bind("b", "Go back a stage of the help", function(game)
  if game.help then
    game:show_stage(game.help.stage - 1)
  end
end)
bind("n", "Nudge", call("show_stage", 0))
bind("H", "Show the step's conclusion, then apply it", call("apply_or_show", math.huge))
bind("K", "Read about the technique", open_guide)
bind("S", "Solve", call("play", { kind = "solve" }))
bind("R", "Reset", call("reset"))
bind("[", "Previous board", call("turn", -1))
bind("]", "Next board", call("turn", 1))
bind("o", "Open another board from the list", function(game)
  require("sudoku.list.picker").run(game.buf, "")
end)
bind("N", "New board", call("add_board"))
bind("u", "Undo", call("travel", "undo"))
bind("<C-r>", "Redo", call("travel", "redo"))
bind("w", "Save", call("save"))
bind("m", "More of the message", function(_, view)
  view.page = view.page + 1
end)
bind("?", "List the keys", list_keys)
bind("q", "Close", function(_, view)
  view:close()
end)
bind("<Esc>", "Drop the help, or close", function(game, view)
  if game.help then
    game:dismiss()
  else
    view:close()
  end
end)

return bindings
