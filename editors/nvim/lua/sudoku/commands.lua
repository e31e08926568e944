--- The subcommands of `:Sudoku`.
local notify = require("sudoku.notify")
local say = require("sudoku.language").say

local M = {}

---@class sudoku.Target
---@field buf integer
---@field lines? [integer, integer] the command's range, from 1; nil means the cursor
---@field line integer the cursor's or the open board's, from 1; 0 if that board is gone
---@field argument? string

---@class sudoku.Subcommand
---@field run fun(target: sudoku.Target)
---@field takes_range? boolean
---@field takes_file? boolean
---@field arguments? string[] the words that may follow it
---@field suggest? fun(): string[] some of them, when any may
---@field works_on_board? boolean whether it can be given in the floating board

---@param kind string
---@param when_absent string a message's key
---@return sudoku.Subcommand
local function code_action(kind, when_absent)
  return {
    takes_range = true,
    run = function(target)
      require("sudoku.actions").apply(target, kind, say(when_absent))
    end,
  }
end

---@param target sudoku.Target
local function show_details(target)
  local lines, view = require("sudoku.notices").details(target.buf), require("sudoku.board").focused()
  if #lines == 0 then
    notify.warn(say("notice.no_details"))
  elseif view then
    view:read(lines, 1)
  else
    require("sudoku.reader").open(lines, 1)
  end
end

---@type table<string, sudoku.Subcommand>
local subcommands = {
  solve = code_action("refactor.rewrite.solve", "action.no_solve"),
  hint = code_action("refactor.rewrite.hint", "action.no_hint"),
  nudge = code_action("refactor.nudge", "action.no_nudge"),
  renormalize = code_action("quickfix.renormalize", "action.no_renormalize"),
  copy = code_action("refactor.copy", "action.no_copy"),
  board = {
    run = function(target)
      require("sudoku.board").open(target.buf)
    end,
  },
  steps = {
    run = function(target)
      require("sudoku.board").open_steps(target.buf, require("sudoku.offer").take(target.buf))
    end,
  },
  new = {
    arguments = { "easy", "medium", "hard", "diabolical" },
    run = function(target)
      require("sudoku.board").open_new(target.buf, target.argument)
    end,
  },
  ["goto"] = {
    works_on_board = true,
    suggest = function()
      return require("sudoku.list.filter").keywords()
    end,
    run = function(target)
      require("sudoku.list.picker").run(target.buf, target.argument or "")
    end,
  },
  print = {
    takes_range = true,
    works_on_board = true,
    suggest = function()
      return { "all", "solutions" }
    end,
    run = function(target)
      require("sudoku.print").run(target)
    end,
  },
  explain = {
    suggest = function()
      return {}
    end,
    run = function(target)
      require("sudoku.explain").run(target)
    end,
  },
  merge = {
    takes_file = true,
    run = function(target)
      require("sudoku.merge").run(target.buf, target.argument)
    end,
  },
  repair = {
    run = function(target)
      require("sudoku.change").make(target.buf, { kind = "repair" })
    end,
  },
  undo = {
    works_on_board = true,
    run = function(target)
      require("sudoku.change").make(target.buf, { kind = "undo" })
    end,
  },
  history = {
    run = function(target)
      require("sudoku.history").run(target.buf)
    end,
  },
  accept = {
    works_on_board = true,
    run = function(target)
      require("sudoku.change").accept(target.buf)
    end,
  },
  details = { works_on_board = true, run = show_details },
  stack = {
    run = function()
      require("sudoku.stack").toggle()
    end,
  },
  save = {
    run = function(target)
      require("sudoku.file").save_for_game(target.buf)
    end,
  },
}

---@return string[]
local function names()
  local sorted = vim.tbl_keys(subcommands)
  table.sort(sorted)
  return sorted
end

---@param invocation vim.api.keyset.create_user_command.command_args
function M.run(invocation)
  local name, argument = vim.trim(invocation.args):match("^(%S*)%s*(.*)$")
  local subcommand = subcommands[name]
  if not subcommand then
    local values = { name = name, names = table.concat(names(), ", ") }
    return notify.warn(say(name == "" and "command.missing" or "command.unknown", values))
  end
  local allowed, takes_any = subcommand.arguments, subcommand.takes_file or subcommand.suggest
  if argument ~= "" and not takes_any and not vim.list_contains(allowed or {}, argument) then
    local values = { name = name, words = table.concat(allowed or {}, ", ") }
    return notify.warn(say(allowed and "command.takes_one_of" or "command.takes_no_argument", values))
  end
  local view = require("sudoku.board").focused()
  if view and name == "save" then
    return view:update(view.game.save)
  elseif view and (invocation.range > 0 or not subcommand.works_on_board) then
    return notify.warn(say("command.not_on_board"))
  elseif not view and vim.bo.filetype ~= "sudoku" then
    return notify.warn(say("command.not_sudoku"))
  end
  local lines = invocation.range > 0 and { invocation.line1, invocation.line2 } or nil
  if lines and not subcommand.takes_range then
    return notify.warn(say("command.takes_no_range", { name = name }))
  end
  local buf = view and view.game.buf or vim.api.nvim_get_current_buf()
  require("sudoku.typing").settle(buf)
  if view then
    view:update() -- its line may have moved
  end
  local line = view and (view.game.board.line or -1) + 1 or vim.fn.line(".")
  subcommand.run({ buf = buf, lines = lines, line = line, argument = argument ~= "" and argument or nil })
end

---@param prefix string the word being completed
---@param typed string the command line up to the cursor
---@return string[]
function M.complete(prefix, typed)
  local name, rest = typed:match("Su%a*%s+(%S+)%s+(.*)$")
  local subcommand, words = subcommands[name] or {}, {}
  if subcommand.takes_file then
    return vim.tbl_map(vim.fn.fnameescape, vim.fn.getcompletion(prefix, "file"))
  elseif subcommand.suggest then
    words = subcommand.suggest()
  elseif not name then
    words = names()
  elseif not rest:find("%s") then
    words = subcommand.arguments or {}
  end
  return vim.tbl_filter(function(word)
    return vim.startswith(word, prefix)
  end, words)
end

return M
