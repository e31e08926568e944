-- What the first release offered to a user's configuration and scripts. A later release may add to it,
-- but must keep all of it: a failure here is mended in the plugin, not in this file.
local boards = require("boards")
local editor = require("editor")

local A, B = boards.fresh(7), boards.other(12)

local SUBCOMMANDS =
  vim.split("board copy explain goto hint merge new nudge print renormalize repair save solve stack steps", " ")
local DIFFICULTIES = { "easy", "medium", "hard", "diabolical" }
local CLIENT_COMMANDS = { "sudoku.copyText", "sudoku.openBoard", "sudoku.saveForGame", "sudoku.showHint" }
local HIGHLIGHTS = {
  SudokuArea = "Visual",
  SudokuBase = "Visual",
  SudokuCandidate = "Comment",
  SudokuConflict = "DiagnosticError",
  SudokuCover = "CursorLine",
  SudokuCursor = "Search",
  SudokuEither = "DiffChange",
  SudokuEliminate = "DiagnosticError",
  SudokuEliminated = "DiagnosticDeprecated",
  SudokuEmpty = "Comment",
  SudokuEntry = "Identifier",
  SudokuFacts = "Title",
  SudokuFrame = "Comment",
  SudokuGiven = "Statement",
  SudokuHint = "String",
  SudokuId = "Special",
  SudokuKey = "Special",
  SudokuMarked = "DiffText",
  SudokuOff = "DiagnosticHint",
  SudokuOn = "DiffAdd",
  SudokuPattern = "Visual",
  SudokuPivot = "DiffText",
  SudokuSeparator = "Special",
  SudokuShaded = "ColorColumn",
  SudokuState = "Number",
}
local BOARD_KEYS = "h j k l <Left> <Down> <Up> <Right> 1 2 3 4 5 6 7 8 9 0 . <Space> x <Del> <BS> "
  .. "e c n H m S R [ ] N u <C-r> w q <Esc>"

---@param offered string[]
---@param promised string[]
local function expect_all(offered, promised)
  local missing = vim.tbl_filter(function(name)
    return not vim.list_contains(offered, name)
  end, promised)
  editor.equal(missing, {})
end

---@return vim.lsp.Client
local function client()
  return assert(vim.lsp.get_clients({ bufnr = 0, name = "sudoku" })[1], "no client named sudoku")
end

---@param command string
---@param arguments any[]
local function run_client_command(command, arguments)
  client():exec_cmd({ title = command, command = command, arguments = arguments }, { bufnr = 0 })
end

local tests = {}

tests["the subcommands and their arguments complete"] = function()
  expect_all(vim.fn.getcompletion("Sudoku ", "cmdline"), SUBCOMMANDS)
  expect_all(vim.fn.getcompletion("Sudoku new ", "cmdline"), DIFFICULTIES)
end

tests["solve, hint and renormalize take a range and a bar"] = function()
  editor.open(boards.file(A, B, boards.with_cell(boards.fresh(8), 0, "p", "1")))
  vim.cmd("1Sudoku solve | 2Sudoku hint | 3Sudoku renormalize")
  local lines = editor.lines()
  editor.equal({ lines[1], lines[3] }, { boards.solved(7), boards.with_cell(boards.fresh(8), 0, "u", "1") })
  editor.equal(select(2, lines[2]:gsub("h", "")), 1)
end

tests["copy and nudge take a range, and change nothing"] = function()
  editor.open(boards.file(B, A))
  vim.cmd("2Sudoku copy | 2Sudoku nudge")
  editor.contains(vim.fn.getreg('"'), "..6...7284..........71")
  editor.await_message("hidden single")
  editor.equal(vim.bo.modified, false)
end

tests["save writes what the game reads"] = function()
  editor.open(A .. "\n")
  vim.cmd("Sudoku solve | Sudoku save")
  editor.equal(editor.read(), boards.solved(7) .. "\r\n")
end

tests["stack toggles 'wrap'"] = function()
  vim.o.columns = 120
  editor.open(boards.file(A))
  for _, expected in ipairs({ true, false }) do
    vim.cmd("Sudoku stack")
    editor.equal(vim.wo.wrap, expected)
  end
end

tests["board opens a sudokuboard buffer with its keys"] = function()
  editor.open(boards.file(A))
  vim.cmd("Sudoku board")
  editor.equal(vim.bo.filetype, "sudokuboard")
  for key in BOARD_KEYS:gmatch("%S+") do
    editor.equal({ key, vim.fn.maparg(key, "n", false, true).buffer }, { key, 1 })
  end
end

tests["new adds an empty board"] = function()
  editor.open(boards.file(A))
  vim.cmd("Sudoku new")
  editor.type("q")
  editor.equal(editor.lines(), { A, (" "):rep(81) .. "|" .. ("p"):rep(81) .. "|" .. (" "):rep(81) .. "|8" })
end

for _, difficulty in ipairs(DIFFICULTIES) do
  tests["new adds a board that is " .. difficulty] = function()
    editor.open(nil)
    vim.cmd("Sudoku new " .. difficulty)
    editor.await_on_screen(difficulty .. " ")
  end
end

for _, off in ipairs({ false, 0 }) do
  tests[("g:sudoku_typing = %s leaves keys plain"):format(off)] = function()
    editor.open(boards.file(A))
    editor.type("0164lr1")
    editor.equal(editor.lines(), { boards.with_cell(A, 0, "u", "1") })
    vim.g.sudoku_typing = off
    editor.type("lr3")
    editor.equal(editor.lines(), { boards.with_cell(boards.with_cell(A, 0, "u", "1"), 1, "p", "3") })
  end

  tests[("g:sudoku_inlay_hints = %s hides the hints"):format(off)] = function()
    editor.open(boards.file(A))
    editor.await_on_screen("#7")
    vim.g.sudoku_inlay_hints = off
    editor.type("A0<Esc>0")
    editor.eventually(function()
      return editor.screen()[1]:sub(1, 20)
    end, A:sub(1, 20))
  end
end

tests["g:loaded_sudoku keeps the plugin from loading"] = function()
  editor.equal(vim.g.loaded_sudoku, true)
  vim.api.nvim_del_user_command("Sudoku")
  vim.cmd.runtime("plugin/sudoku.lua")
  editor.equal(vim.fn.exists(":Sudoku"), 0)
end

tests["the highlight groups have their links"] = function()
  editor.open(boards.file(A))
  for group, link in pairs(HIGHLIGHTS) do
    editor.equal({ group, vim.api.nvim_get_hl(0, { name = group }).link }, { group, link })
  end
end

tests["a user's own highlight wins"] = function()
  vim.api.nvim_set_hl(0, "SudokuGiven", { link = "Error" })
  editor.open(boards.file(A))
  editor.equal(vim.api.nvim_get_hl(0, { name = "SudokuGiven" }).link, "Error")
end

tests["the file names have the file type"] = function()
  for _, name in ipairs({ "sudoku.data", "sudoku-old.data", "easy.sudoku.data" }) do
    editor.equal({ name, (vim.filetype.match({ filename = name })) }, { name, "sudoku" })
  end
end

tests["the LSP configuration is named sudoku, and takes cmd and settings"] = function()
  editor.equal(vim.lsp.config.sudoku.cmd, { "sudoku-lsp", "--stdio" })
  expect_all(vim.lsp.config.sudoku.filetypes, { "sudoku" })
  local cmd = { vim.fn.exepath("sudoku-lsp"), "--stdio" }
  local settings = { sudoku = { severity = { ["wrong-entry"] = "hint" }, codeLens = true } }
  vim.lsp.config("sudoku", { cmd = cmd, settings = settings })
  vim.o.columns = 300
  editor.open(boards.file(B, boards.with_cell(A, 0, "u", "5")))
  editor.equal(client().config.cmd, cmd)
  editor.eventually(function()
    return vim.diagnostic.count(0)
  end, { [vim.diagnostic.severity.HINT] = 1 })
  editor.await_on_screen("Open board")
end

tests["the client commands are declared, and take their arguments"] = function()
  editor.open(B .. "\n" .. A .. "\n")
  expect_all(vim.tbl_get(client().capabilities, "experimental", "sudoku", "commands"), CLIENT_COMMANDS)
  run_client_command("sudoku.copyText", { "a puzzle" })
  editor.equal(vim.fn.getreg('"'), "a puzzle\n")
  run_client_command("sudoku.saveForGame", { vim.uri_from_bufnr(0) })
  editor.eventually(editor.read, boards.file(B, A))
  run_client_command("sudoku.openBoard", { vim.uri_from_bufnr(0), 1 })
  editor.await_on_screen("Board 7")
end

tests[":checkhealth sudoku reports"] = function()
  vim.cmd("checkhealth sudoku")
  editor.contains(table.concat(editor.lines(), "\n"), "OK sudoku-lsp ")
end

return tests
