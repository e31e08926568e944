local boards = require("boards")
local editor = require("editor")

local B = boards.other(12)
--- Empty cells of the first board, by who fills them.
local MINE, GAME, LATER = 0, 1, 4

---@param ... integer the cells that hold their solution
local function line(...)
  local text = boards.fresh(7)
  for _, offset in ipairs({ ... }) do
    text = boards.with_cell(text, offset, "u", boards.SOLUTION:sub(offset + 1, offset + 1))
  end
  return text
end

local function file(...)
  return boards.file(line(...), B)
end

local function enter(offset, digit)
  editor.type(("gg0%dlr%s"):format(164 + offset, digit or boards.SOLUTION:sub(offset + 1, offset + 1)))
end

--- Gives these answers in turn, and fails on a further question.
local function answers(...)
  local left = { ... }
  return editor.answer(function()
    return table.remove(left, 1)
  end)
end

local function both_play(keeps_time)
  editor.open(file())
  enter(MINE)
  editor.game_writes(file(GAME), keeps_time)
end

local function game_writes_over_a_save()
  editor.open(file())
  enter(MINE)
  vim.cmd.write()
  editor.game_writes(file(GAME))
end

local function undo_a_reload()
  editor.open(file())
  editor.game_writes(file(GAME))
  vim.cmd.doautocmd("FocusGained")
  editor.type("u")
  editor.equal(editor.lines(), { line(), B })
end

local tests = {}

for name, keys in pairs({
  [":w"] = ":w<CR>",
  [":w!"] = ":w!<CR>",
  [":wq"] = ":wq<CR>",
  [":x"] = ":x<CR>",
  [":wa"] = ":noautocmd wincmd w | wa<CR>",
  ["'autowrite'"] = ":set autowrite nohidden | next other.txt<CR>",
  [":Sudoku save"] = ":Sudoku save<CR>",
  ["the board's w"] = ":Sudoku board<CR>w",
}) do
  tests[name .. " holds back, then merges, though size and time are the same"] = function()
    vim.cmd("new")
    both_play(true)
    local win, buf = vim.api.nvim_get_current_win(), vim.api.nvim_get_current_buf()
    local questions = answers("Cancel", "Merge")
    editor.type(keys)
    editor.equal({ editor.read(), vim.api.nvim_win_get_buf(win), vim.bo[buf].modified }, { file(GAME), buf, true })
    editor.contains(questions[1], "would bring in 1 digit")
    vim.cmd("noautocmd call win_gotoid(" .. win .. ")")
    editor.type(keys)
    editor.equal({ editor.read(), #questions }, { file(MINE, GAME), 2 })
  end
end

tests["overwriting is a choice, and is asked once"] = function()
  both_play()
  answers("Overwrite its changes")
  vim.cmd("write | write")
  editor.equal(editor.read(), file(MINE))
end

tests["CTRL-C at the question cancels the save"] = function()
  both_play()
  editor.answer(function()
    error("Keyboard interrupt", 0)
  end)
  editor.type(":wq<CR>")
  editor.await_message("not saved")
  editor.equal(editor.read(), file(GAME))
end

tests["a write while the question is open is merged too"] = function()
  both_play()
  local questions = editor.answer(function()
    editor.game_writes(file(GAME, LATER))
    return "Merge"
  end)
  vim.cmd.write()
  editor.equal({ editor.read(), #questions }, { file(MINE, GAME, LATER), 2 })
end

tests["a digit that gives way is named first"] = function()
  editor.open(file())
  enter(MINE)
  editor.game_writes(boards.file(boards.with_cell(line(), MINE, "u", "5"), B))
  local questions = answers("Merge")
  vim.cmd.write()
  editor.contains(questions[1], "5 gave way to 1")
  editor.equal(editor.read(), file(MINE))
end

tests["a new time or new line ends alone bring no question"] = function()
  editor.open(file())
  answers()
  enter(MINE)
  editor.game_writes(file())
  vim.cmd("checktime | write")
  enter(LATER)
  editor.game_writes(line(MINE) .. "\n" .. B .. "\n")
  vim.cmd.write()
  editor.equal(editor.read(), file(MINE, LATER))
end

tests["a file that was deleted is written again"] = function()
  editor.open(file())
  answers()
  assert(os.remove("sudoku.data"))
  vim.cmd("doautocmd CursorHold")
  vim.cmd.write()
  editor.equal(editor.read(), file())
end

tests["a file that the game made meanwhile is merged"] = function()
  editor.open(nil)
  editor.type("i" .. line(MINE) .. "<Esc>")
  editor.game_writes(file(GAME))
  answers("Merge")
  vim.cmd("write!")
  editor.equal(editor.read(), file(MINE, GAME))
end

tests["a UTF-16 rewrite under unsaved edits is merged"] = function()
  both_play()
  editor.game_writes("\255\254" .. file(GAME):gsub(".", "%0\0"))
  answers("Merge")
  vim.cmd.write()
  editor.equal(editor.read(), file(MINE, GAME))
end

tests["what cannot be merged is not overwritten unasked"] = function()
  both_play()
  editor.game_writes("\1\2\0\3")
  local questions = answers("Cancel", "Overwrite its changes")
  vim.cmd.write()
  editor.equal(editor.read(), "\1\2\0\3")
  editor.contains(questions[1], "cannot be merged")
  vim.cmd.write()
  editor.equal(editor.read(), file(MINE))
end

tests["without a server, a save still holds back"] = function()
  vim.lsp.config("sudoku", { cmd = { "no-such-server" } })
  editor.write(file())
  vim.cmd("edit sudoku.data | 2delete")
  editor.game_writes(file(GAME), true)
  answers("Cancel")
  vim.cmd.write()
  editor.equal(editor.read(), file(GAME))
end

tests["the merge is offered in place of W12, as one undo step"] = function()
  both_play()
  answers("Merge")
  vim.cmd.checktime()
  editor.await_message("took 1 digit")
  editor.equal({ editor.lines(), editor.read() }, { { line(MINE, GAME), B }, file(GAME) })
  editor.equal(vim.fn.execute("messages"):find("W12"), nil)
  editor.type("u")
  editor.equal(editor.lines(), { line(MINE), B })
  editor.type("<C-r>:write<CR>")
  editor.equal(editor.read(), file(MINE, GAME))
end

tests["an offer that is put off waits for :Sudoku merge"] = function()
  both_play()
  answers("Not now")
  vim.cmd("doautocmd FocusGained")
  vim.cmd("doautocmd CursorHold")
  editor.equal(editor.lines(), { line(MINE), B })
  vim.cmd("Sudoku merge")
  editor.equal(editor.lines(), { line(MINE, GAME), B })
end

for name, keeps_time in pairs({ ["a new time"] = false, ["the same time"] = true }) do
  tests["an unchanged buffer follows a rewrite with " .. name] = function()
    vim.o.columns = 120
    editor.open(file())
    answers()
    vim.cmd("Sudoku stack")
    editor.game_writes(file(GAME), keeps_time)
    vim.cmd.doautocmd("CursorHold")
    editor.equal({ editor.lines(), vim.bo.modified, vim.wo.wrap }, { { line(GAME), B }, false, true })
    editor.game_writes(file(GAME, LATER), keeps_time)
    vim.cmd("set noautoread | write")
    editor.equal({ editor.read(), vim.o.autoread }, { file(GAME, LATER), false })
  end
end

for _, command in ipairs({ "doautocmd FocusGained", "checktime", "edit", "write", "Sudoku save", "silent! quit" }) do
  tests["saved changes that the game wrote over come back after :" .. command] = function()
    game_writes_over_a_save()
    local questions = answers("Bring back")
    vim.cmd(command)
    editor.eventually(editor.lines, { line(MINE, GAME), B })
    editor.contains(questions[1], "wrote over changes that you saved")
    editor.contains(questions[1], "1 digit")
    vim.cmd.write()
    editor.equal(editor.read(), file(MINE, GAME))
  end
end

tests["saved changes come back from under unsaved ones"] = function()
  game_writes_over_a_save()
  enter(LATER)
  answers("Merge", "Bring back")
  vim.cmd.write()
  editor.equal(editor.read(), file(MINE, GAME, LATER))
end

tests["saved changes may be left out, but only when saving"] = function()
  game_writes_over_a_save()
  local questions = answers("Not now", "Save without them")
  vim.cmd("doautocmd FocusGained")
  vim.cmd("write | write")
  editor.equal({ editor.read(), #questions }, { file(GAME), 2 })
end

tests["a game that kept the saved changes brings no question"] = function()
  game_writes_over_a_save()
  editor.game_writes(file(MINE, GAME))
  answers()
  vim.cmd.doautocmd("FocusGained")
  enter(MINE, " ")
  vim.cmd.write()
  editor.equal(editor.read(), file(GAME))
end

tests["an undo of a reload is told, and a redo settles it"] = function()
  undo_a_reload()
  answers()
  vim.cmd.doautocmd("TextChanged")
  editor.await_message("that undid")
  editor.type("<C-r>:write<CR>")
  editor.equal(editor.read(), file(GAME))
end

tests["a save after an undo of a reload offers the game's progress"] = function()
  undo_a_reload()
  enter(MINE)
  local questions = answers("Bring back", "Save without them")
  vim.cmd.write()
  editor.contains(questions[1], "An undo took back")
  editor.equal(editor.read(), file(MINE, GAME))
  editor.type("u:write<CR>")
  editor.equal({ editor.read(), #questions }, { file(MINE), 2 })
end

tests["a save after an undo of a merge offers it again"] = function()
  both_play()
  answers("Merge", "Bring back")
  editor.type(":write<CR>u:write<CR>")
  editor.equal(editor.read(), file(MINE, GAME))
end

tests[":Sudoku merge FILE is one undo step, and lists what gave way"] = function()
  editor.open(boards.file(line(MINE)))
  editor.write(boards.with_cell(line(GAME), MINE, "u", "5") .. "\n" .. B .. "\n", "my laptop.data")
  local completed = vim.fn.getcompletion("Sudoku merge my", "cmdline")
  editor.equal(completed, { "my\\ laptop.data" })
  editor.type(":Sudoku merge " .. completed[1] .. "<CR>")
  editor.equal(editor.lines(), { line(MINE, GAME), B })
  editor.await_message("took 1 digit and 1 new board")
  editor.await_on_screen("5 gave way to 1")
  editor.type("u")
  editor.equal(editor.lines(), { line(MINE) })
end

tests[":Sudoku merge asks for a file, and refuses a wrong one by name"] = function()
  editor.open(nil)
  editor.write(file(GAME), "laptop.data")
  editor.write("milk\neggs\n", "shopping.txt")
  editor.type(":Sudoku merge<CR>laptop.data<CR>")
  editor.equal(editor.lines(), { line(GAME), B })
  for _, name in ipairs({ "shopping.txt", "missing.data" }) do
    editor.contains(editor.said("Sudoku merge " .. name), name)
  end
  editor.equal(editor.lines(), { line(GAME), B })
end

tests["writes keep their events, arguments, targets and errors"] = function()
  editor.open(file())
  local events = {}
  vim.api.nvim_create_autocmd({ "BufWritePre", "BufWritePost" }, {
    pattern = "*.data",
    callback = function(event)
      table.insert(events, event.event .. " " .. vim.fs.basename(event.match))
    end,
  })
  enter(MINE)
  vim.cmd("write ++ff=unix a\\ copy.data")
  editor.equal({ editor.read("a copy.data"), vim.bo.modified }, { line(MINE) .. "\n" .. B .. "\n", true })
  vim.cmd.write()
  editor.equal(events, {
    "BufWritePre a copy.data",
    "BufWritePost a copy.data",
    "BufWritePre sudoku.data",
    "BufWritePost sudoku.data",
  })
  editor.contains(select(2, pcall(vim.cmd.write, "missing/sudoku.data")), "E212")
  vim.cmd("saveas sudoku-2.data")
  editor.equal({ editor.read("sudoku-2.data"), vim.bo.modified }, { file(MINE), false })
  editor.type("u:earlier 1f<CR>:later 1f<CR>")
  editor.equal(editor.lines(), { line(MINE), B })
end

return tests
