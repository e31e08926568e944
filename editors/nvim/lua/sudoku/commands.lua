--- The subcommands of `:Sudoku`.
local actions = require("sudoku.actions")
local arrange = require("sudoku.arrange")
local board = require("sudoku.board")
local change = require("sudoku.change")
local list = require("sudoku.list")
local notify = require("sudoku.notify")
local say = require("sudoku.words").say
local server = require("sudoku.server")

local M = {}

---@class sudoku.Target
---@field buf integer
---@field lines? [integer, integer] the command's range, from 1; nil means the cursor
---@field line integer the cursor's or the open board's, from 1; 0 if that board is gone
---@field argument? string

---@class sudoku.Subcommand
---@field run? fun(target: sudoku.Target)
---@field action? string or else the kind of code action that it applies
---@field change? string or else the kind of change that it makes to the file
---@field takes_range? boolean
---@field takes? "one"|"any"|"boards"|"file" what follows: one of `words`, any words, a selection, or a file's name
---@field words? string[]
---@field on_board? boolean whether it can be given in the floating board
---@field alone? boolean whether it does something without the server

---@param run fun(target: sudoku.Target)
---@param words? string[]
---@return sudoku.Subcommand
local function on_boards(run, words)
  return { run = run, takes = "boards", words = words, takes_range = true, on_board = true }
end

---@type table<string, sudoku.Subcommand>
local subcommands = {
  solve = { action = "refactor.rewrite.solve", takes_range = true },
  hint = { action = "refactor.rewrite.hint", takes_range = true },
  nudge = { action = "refactor.nudge", takes_range = true },
  renormalize = { action = "quickfix.renormalize", takes_range = true },
  copy = { action = "refactor.copy", takes_range = true },
  repair = { change = "repair", on_board = true },
  undo = { change = "undo", on_board = true },
  board = { run = board.open_here },
  steps = { run = board.open_steps },
  new = { run = board.open_new, takes = "one", words = { "easy", "medium", "hard", "diabolical" }, on_board = true },
  ["goto"] = { run = list.run, takes = "boards", on_board = true },
  print = on_boards(require("sudoku.print").run, { "all", "solutions", "sheet=1", "sheet=2", "sheet=4" }),
  delete = on_boards(arrange.delete),
  reset = on_boards(arrange.reset, { "all", "hints" }),
  sort = on_boards(arrange.sort, arrange.ORDERS),
  practise = { run = board.practise, takes = "boards", on_board = true },
  guide = { run = require("sudoku.guide").run, on_board = true },
  explain = { run = require("sudoku.explain").run, takes = "any" },
  merge = { run = require("sudoku.merge").run, takes = "file" },
  history = { run = require("sudoku.history").run },
  accept = { run = change.accept, on_board = true },
  details = { run = require("sudoku.notices").show_details, on_board = true, alone = true },
  stack = { run = require("sudoku.stack").toggle, alone = true },
  save = { run = require("sudoku.file").save_for_game, on_board = true, alone = true },
}
local NAMES = vim.fn.sort(vim.tbl_keys(subcommands))

---@param name string
---@param argument string
---@param has_range boolean
---@return string? why the command cannot be given so
local function misuse(name, argument, has_range)
  local subcommand = subcommands[name]
  if not subcommand then
    return say(
      name == "" and "command-missing" or "command-unknown",
      { name = name, names = table.concat(NAMES, ", ") }
    )
  elseif argument ~= "" and not subcommand.takes then
    return say("command-takes-no-argument", { name = name })
  elseif argument ~= "" and subcommand.takes == "one" and not vim.list_contains(subcommand.words, argument) then
    return say("command-takes-one-of", { name = name, words = table.concat(subcommand.words, ", ") })
  elseif board.focused() and (has_range or not subcommand.on_board) then
    return say("command-not-on-board")
  end
  return has_range and not subcommand.takes_range and say("command-takes-no-range", { name = name }) or nil
end

---@param invocation vim.api.keyset.create_user_command.command_args
function M.run(invocation)
  local name, argument = vim.trim(invocation.args):match("^(%S*)%s*(.*)$")
  local subcommand, view = subcommands[name] or {}, board.focused()
  local buf = view and view.door.buf or vim.api.nvim_get_current_buf()
  local refusal = vim.bo[buf].filetype ~= "sudoku" and say("command-not-sudoku")
    or not subcommand.alone and server.start(buf)
    or misuse(name, argument, invocation.range > 0)
  if refusal then
    return notify.warn(refusal)
  end
  require("sudoku.typing").settle(buf)
  if view then
    view:run() -- its line may have moved
  end
  local target = {
    buf = buf,
    lines = invocation.range > 0 and { invocation.line1, invocation.line2 } or nil,
    line = view and (view.door.board.line or -1) + 1 or vim.fn.line("."),
    argument = argument ~= "" and argument or nil,
  }
  if subcommand.action then
    actions.apply(target, subcommand.action)
  elseif subcommand.change then
    change.make(buf, { kind = subcommand.change })
  else
    subcommand.run(target)
  end
end

---@param prefix string the word being completed
---@param typed string the command line up to the cursor
---@return string[]
function M.complete(prefix, typed)
  local name, rest = typed:match("Su%a*%s+(%S+)%s+(.*)$")
  local subcommand, view = subcommands[name] or {}, board.focused()
  local words = name and subcommand.words or not name and NAMES or {}
  if subcommand.takes == "file" then
    return vim.tbl_map(vim.fn.fnameescape, vim.fn.getcompletion(prefix, "file"))
  elseif subcommand.takes == "boards" then
    words = vim.list_extend(list.keywords(view and view.door.buf or vim.api.nvim_get_current_buf()), words)
  end
  return vim.tbl_filter(function(word)
    return vim.startswith(word, prefix) and not (subcommand.takes == "one" and rest:find("%s"))
  end, words)
end

return M
