--- What each key does in the float.
local guide = require("sudoku.board.guide")
local say = require("sudoku.language").say

---@class sudoku.Binding
---@field keys string[]
---@field label? string the key in the list of keys; nil if another line there covers it
---@field desc string a message's key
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
    game.message = say("typo.no_fix")
  else
    game.message = say("typo.press_e")
  end
end

---@param game sudoku.Game
---@param view sudoku.View
local function open_guide(game, view)
  local link = game.help and game.help.step and game.help.step.guide or say("step.guide_page")
  local lines, heading = guide.find(link)
  if lines and heading then
    view:read(lines, heading, "markdown")
  else
    game.message = say("step.no_guide", { link = link })
  end
end

---@param view sudoku.View
local function list_keys(_, view)
  local lines = {}
  for _, binding in ipairs(bindings) do
    table.insert(lines, binding.label and (" %-8s %s"):format(binding.label, say(binding.desc)) or nil)
  end
  view:read(lines, 1)
end

bind("h <Left>", "key.left", go(0, -1))
bind("j <Down>", "key.down", go(1, 0))
bind("k <Up>", "key.up", go(-1, 0))
bind("l <Right>", "key.right", go(0, 1))
for digit = 1, 9 do
  bind(("%d <k%d>"):format(digit, digit), "key.digit", type_digit(digit))
end
bind("0 <k0> . <Space>", "key.blank", type_digit(0))
bind("x <Del>", "key.clear", call("put", 0))
bind("<BS>", "key.erase", function(game)
  game.cell = math.max(game.cell - (game.mode == "givens" and 1 or 0), 0)
  game:put(0)
end)
bind("e", "key.givens", call("toggle", "givens"))
bind("f", "key.fix", choose_fix)
bind("p", "key.pencil", call("toggle", "pencil"))
bind("c", "key.candidates", function(game)
  game.shows_candidates = not game.shows_candidates
end)
bind("<CR> <kEnter>", "key.help", go_on)
bind("b", "key.back", function(game)
  if game.help then
    game:show_stage(game.help.stage - 1)
  end
end)
bind("n", "key.nudge", call("show_stage", 0))
bind("H", "key.conclusion", call("apply_or_show", math.huge))
bind("K", "key.guide", open_guide)
bind("S", "key.solve", call("play", { kind = "solve" }))
bind("R", "key.reset", call("reset"))
bind("[", "key.previous", call("turn", -1))
bind("]", "key.next", call("turn", 1))
bind("o", "key.list", function(game)
  require("sudoku.list.picker").run(game.buf, "")
end)
bind("N", "key.new", call("add_board"))
bind("u", "key.undo", call("travel", "undo"))
bind("<C-r>", "key.redo", call("travel", "redo"))
bind("w", "key.save", call("save"))
bind("m", "key.more", function(_, view)
  view.page = view.page + 1
end)
bind("?", "key.keys", list_keys)
bind("q", "key.close", function(_, view)
  view:close()
end)
bind("<Esc>", "key.escape", function(game, view)
  if game.help then
    game:dismiss()
  else
    view:close()
  end
end)

return bindings
