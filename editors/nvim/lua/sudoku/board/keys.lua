--- What each key does in the float: most are a move for the server.
local change = require("sudoku.change")
local file = require("sudoku.file")
local guide = require("sudoku.guide")
local reader = require("sudoku.reader")
local say = require("sudoku.words").say

---@alias sudoku.Action sudoku.Move|fun(door: sudoku.Door, view: sudoku.View)

---@type { keys: string[], label?: string, word: string, action: sudoku.Action }[]
local bindings = {}

--- What Shift makes of the digits, on the Polish and American keyboards.
local SHIFTED = "!@#$%^&*("

---@param keys string separated by spaces
---@param word string says what it does
---@param action sudoku.Action
---@param label? string|false its name in the list of keys, if not the first key; false leaves it out
local function bind(keys, word, action, label)
  label = label == nil and keys:match("%S+") or label
  table.insert(bindings, { keys = vim.split(keys, " "), label = label or nil, word = word, action = action })
end

---@type sudoku.Action
local function ask_for_highlight(door, view)
  door.board.message = say("board-which-digit")
  view:draw()
  vim.cmd.redraw()
  local _, key = pcall(vim.fn.getcharstr)
  door:play({ kind = "highlight", digit = tonumber(vim.fn.keytrans(key):match("^<?k?(%d)>?$")) or 0 })
end

---@type sudoku.Action
local function take_offer(door)
  local offer = door.board.offer
  if offer and offer.move then
    door:play(offer.move)
  elseif offer then
    change.make(door.buf, { kind = "repair" })
  else
    door.board.message = say("board-no-offer")
  end
end

--- A puzzle comes from another program, so the clipboard goes before the unnamed register.
---@type sudoku.Action
local function paste(door)
  local clipboard = vim.v.register == '"' and vim.fn.has("clipboard") == 1 and vim.fn.getreg("+") or ""
  door:play({ kind = "paste", text = clipboard ~= "" and clipboard or vim.fn.getreg(vim.v.register) })
end

---@type sudoku.Action
local function open_guide(door)
  guide.open(door.buf, (door.board.help or door.board.practice or {}).guide)
end

local function list_keys()
  local lines = {}
  for _, binding in ipairs(bindings) do
    table.insert(lines, binding.label and (" %-10s %s"):format(binding.label, say(binding.word)))
  end
  reader.open(table.concat(lines, "\n") .. "\n\n " .. say("key-mouse"))
end

---@type sudoku.Action
local function dismiss_or_close(door, view)
  local before = door.board
  if before.cells then
    door:play({ kind = "dismiss" })
  end
  if vim.deep_equal(door.board, before) then
    view:close()
  end
end

for index, to in ipairs({ "left", "down", "up", "right" }) do
  bind(("%s <%s>"):format(("hjkl"):sub(index, index), to), "key-go", { kind = "go", to = to }, index == 1 and "h j k l")
end
bind("<Home>", "key-row-ends", { kind = "go", to = "home" }, "Home End")
bind("<End>", "key-row-ends", { kind = "go", to = "end" }, false)
for digit = 1, 9 do
  bind(("%d <k%d>"):format(digit, digit), "key-digit", { kind = "type", digit = digit }, digit == 1 and "1-9")
  bind(SHIFTED:sub(digit, digit), "key-mark", { kind = "mark", digit = digit }, digit == 1 and "Shift 1-9")
end
bind("0 <k0> . <Space>", "key-blank", { kind = "type", digit = 0 })
bind("x <Del>", "key-clear", { kind = "erase" })
bind("<BS> <C-h>", "key-backspace", { kind = "backspace" }, "Backspace")
bind("u", "key-undo", { kind = "undo" })
bind("<C-r>", "key-redo", { kind = "redo" }, "Ctrl-R")
bind("p", "key-pencil", { kind = "toggle", mode = "pencil" })
bind("c", "key-candidates", { kind = "candidates" })
bind("/", "key-highlight", ask_for_highlight)
bind("d", "key-digit-first", { kind = "digitFirst" })
bind("<CR> <kEnter>", "key-help", { kind = "help" }, "Enter")
bind("b", "key-back", { kind = "back" })
bind("n", "key-nudge", { kind = "nudge" })
bind("H", "key-conclusion", { kind = "conclude" })
bind("K", "key-guide", open_guide)
bind("C", "key-check", { kind = "check" })
bind("U", "key-rewind", { kind = "rewind" })
bind("X", "key-clear-hints", { kind = "clearHints" })
bind("S", "key-solve", { kind = "solve" })
bind("R", "key-reset", { kind = "reset" })
bind("a", "key-offer", take_offer)
bind("[ <PageUp>", "key-turn", { kind = "turn", step = -1 }, "[ ]")
bind("] <PageDown>", "key-turn", { kind = "turn", step = 1 }, false)
bind("<Tab>", "key-next-unsolved", { kind = "nextUnsolved" }, "Tab")
bind("o", "key-list", function()
  vim.cmd("Sudoku goto")
end)
bind("T", "key-practise", function(door)
  if door.board.practice then
    door:play({ kind = "endPractice" })
  else
    vim.cmd("Sudoku practise")
  end
end)
bind("N", "key-new", function(door)
  door:change("sudoku/newBoard", {})
end)
bind("e", "key-givens", { kind = "toggle", mode = "givens" })
bind("f", "key-fix", { kind = "nextFix" })
bind("P <C-v>", "key-paste", paste)
bind("w", "key-save", file.save_for_game)
bind("m", "key-more", function(_, view)
  view.page = view.page + 1
end)
bind("?", "key-keys", list_keys)
bind("q", "key-close", function(_, view)
  view:close()
end)
bind("<Esc>", "key-escape", dismiss_or_close, "Esc")
-- These would edit or select the drawing, and Neovim's error would drop the keys typed after them.
bind("i I A O s r D J v V ~ < > <Insert>", "board-wrong-key", function(door)
  door.board.message = say("board-wrong-key")
end, false)

return bindings
