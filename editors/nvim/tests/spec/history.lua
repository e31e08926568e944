-- The plugin's part in the file's history. The rules of merging are tested in Rust.
local boards = require("boards")
local editor = require("editor")
local float = require("float")
local game = require("game")
local terminal = require("terminal")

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

local function keys_to_enter(offset)
  return ("gg0%dlr%s"):format(164 + offset, boards.SOLUTION:sub(offset + 1, offset + 1))
end

local function enter(offset)
  editor.type(keys_to_enter(offset))
end

local function both_play(keeps_time)
  editor.open(file())
  enter(MINE)
  editor.game_writes(file(GAME), keeps_time)
end

--- The kinds of the notices that the server sends from now on, with `?` after a question's.
local function listen()
  local notices, kinds = require("sudoku.notices"), {}
  local add = notices.add
  ---@diagnostic disable-next-line: duplicate-set-field
  notices.add = function(buf, notice)
    table.insert(kinds, notice.kind .. (notice.button and "?" or ""))
    add(buf, notice)
  end
  return kinds
end

local function await_game_over()
  editor.await("the game's end", function()
    return vim.b.sudoku_game == nil
  end)
end

local function twenty_lines()
  local lines = {}
  for id = 1, 20 do
    lines[id] = id % 2 == 0 and boards.played(id) or boards.other(id)
  end
  return lines
end

local tests = {}

tests["a command's write is undone from the editor"] = function()
  editor.open(file(MINE))
  editor.equal(vim.system({ "sudoku-lsp", "solve", "--write", "sudoku.data" }):wait().code, 0)
  editor.await("the solved boards", function()
    return editor.lines()[1] ~= line(MINE)
  end)
  vim.cmd("Sudoku undo")
  editor.equal({ editor.read(), editor.lines(), vim.bo.modified }, { file(MINE), { line(MINE), B }, false })
end

for _, save in ipairs({ "write", "noautocmd write" }) do
  tests["what the game's exit overwrites comes back after :" .. save] = function()
    editor.open(file())
    game.start()
    enter(MINE)
    vim.cmd(save)
    editor.await_versions(2)
    local kinds = listen()
    game.exit(file(GAME))
    editor.eventually(editor.lines, { line(MINE, GAME), B })
    await_game_over()
    editor.equal({ editor.read(), vim.bo.modified, kinds }, { file(MINE, GAME), false, { "cameBack" } })
  end
end

tests["it comes back after :wq, in a new Neovim"] = function()
  editor.write(file())
  game.launch()
  terminal.open(file())
  terminal.await("game is running")
  terminal.type(keys_to_enter(MINE) .. ":wq\r")
  terminal.await_exit()
  editor.equal(editor.read(), file(MINE))
  game.exit(file(GAME))
  editor.open(nil)
  editor.eventually(editor.lines, { line(MINE, GAME), B })
  editor.equal(editor.read(), file(MINE, GAME))
end

tests["a board that was reset, saved and then played in the game brings no offer"] = function()
  local buf = float.open(line(MINE, LATER), B)
  editor.type("Rwq")
  editor.equal(editor.read(), file())
  local kinds = listen()
  game.start(buf)
  game.exit(file(GAME))
  editor.eventually(editor.lines, { line(GAME), B })
  await_game_over()
  vim.cmd.write()
  editor.equal({ editor.read(), kinds }, { file(GAME), {} })
end

for name, left in pairs({ ["8 of 20 lines"] = 8, ["an empty file"] = 0 }) do
  tests["a game that leaves " .. name .. " loses no board"] = function()
    local lines = twenty_lines()
    editor.open(boards.file(unpack(lines)))
    game.start()
    local kinds = listen()
    game.exit(left == 0 and "" or boards.file(unpack(lines, 1, left)))
    editor.await_message(":Sudoku accept")
    editor.equal(kinds, { "cut?" })
    vim.cmd(left == 0 and "Sudoku accept" or "Sudoku merge")
    editor.equal({ editor.lines(), editor.read() }, { lines, boards.file(unpack(lines)) })
  end
end

tests["saved and unsaved edits meet one exit with one message and no question"] = function()
  editor.open(file())
  game.start()
  enter(MINE)
  vim.cmd.write()
  enter(LATER)
  local kinds = listen()
  game.exit(file(GAME))
  editor.eventually(editor.lines, { line(MINE, GAME, LATER), B })
  await_game_over()
  vim.cmd.write()
  editor.equal({ editor.read(), #kinds, kinds[1]:find("?") }, { file(MINE, GAME, LATER), 1 })
end

tests["a running game shows in the window and on the board, and the user's bar comes back"] = function()
  editor.open(file())
  vim.wo[0][0].winbar = "my bar"
  local buf = vim.api.nvim_get_current_buf()
  game.start()
  local text = vim.b.sudoku_game
  editor.contains(editor.screen()[1], text)
  vim.cmd("Sudoku board")
  editor.contains(float.title(), text)
  game.exit(file())
  editor.eventually(float.title, " sudoku.data · Board 7 · playing ")
  editor.type("q")
  editor.equal({ vim.trim(editor.screen()[1]), vim.b[buf].sudoku_game }, { "my bar" })
end

for name, keys in pairs({
  [":w"] = ":w<CR>",
  [":wq"] = ":wq<CR>",
  [":wa"] = ":noautocmd wincmd w | wa<CR>",
  ["'autowrite'"] = ":set autowrite nohidden | next other.txt<CR>",
  [":Sudoku save"] = ":Sudoku save<CR>",
}) do
  tests[name .. " merges first, though size and time are the same"] = function()
    vim.cmd("new")
    both_play(true)
    editor.type(keys)
    editor.equal(editor.read(), file(MINE, GAME))
  end
end

tests["a write merges first under Windows' other spelling of the path"] = function()
  both_play()
  local has = vim.fn.has
  ---@diagnostic disable-next-line: duplicate-set-field
  vim.fn.has = function(feature)
    return feature == "win32" and 1 or has(feature)
  end
  assert(require("sudoku.path").is_same([[C:\Gry\Łatwe\sudoku.data]], "c:/gry/łatwe/Sudoku.data"), "two files")
  assert(not require("sudoku.path").is_same([[C:\Gry\sudoku.data]], "C:/Gry/sudoku-2.data"), "one file")
  require("sudoku.write").current({ path = vim.api.nvim_buf_get_name(0):gsub("/", "\\") })
  editor.equal(editor.read(), file(MINE, GAME))
end

tests["Neovim asks nothing of its own, and a question takes no key"] = function()
  terminal.open(file())
  terminal.type(keys_to_enter(MINE))
  terminal.await("[+]")
  editor.game_writes(file(GAME))
  terminal.await("Sudoku: ")
  terminal.type(":checktime\r:noautocmd write\r")
  editor.eventually(editor.read, file(MINE, GAME))
  terminal.type(":write\r:echo 'saved' 'again'\r")
  terminal.await("saved again")
  editor.game_writes("")
  terminal.await("│Bring Them Back")
  terminal.type("yy:echo 6 * 7\r")
  terminal.await("42")
  editor.equal(editor.read(), "")
  terminal.type(":Sudoku accept\r")
  editor.eventually(editor.read, file(MINE, GAME))
end

tests["a file that the game made meanwhile is merged, with no E13"] = function()
  editor.open(nil)
  editor.type("i" .. line(MINE) .. "<Esc>")
  editor.game_writes(file(GAME))
  vim.cmd("checktime | write")
  editor.equal({ editor.read(), vim.fn.execute("messages"):find("W13") }, { file(MINE, GAME) })
end

tests["an unchanged buffer follows a rewrite that keeps the time"] = function()
  vim.o.columns = 120
  editor.open(file())
  vim.cmd("Sudoku stack")
  editor.game_writes(file(GAME), true)
  vim.cmd.doautocmd("CursorHold")
  editor.eventually(editor.lines, { line(GAME), B })
  editor.equal({ vim.bo.modified, vim.wo.wrap }, { false, true })
  editor.game_writes(file(GAME, LATER), true)
  vim.cmd("set noautoread | write")
  editor.equal({ editor.read(), vim.o.autoread }, { file(GAME, LATER), false })
end

tests["an undo that takes back the game's digits offers them again"] = function()
  editor.open(file())
  editor.await_versions(1)
  enter(MINE)
  editor.game_writes(file(GAME))
  editor.eventually(editor.lines, { line(MINE, GAME), B })
  editor.type("u")
  editor.equal(editor.lines(), { line(MINE), B })
  vim.cmd.doautocmd("TextChanged")
  editor.await_message(":Sudoku accept")
  vim.cmd("Sudoku accept | write")
  editor.equal(editor.read(), file(MINE, GAME))
end

tests["the details name a digit that gave way"] = function()
  editor.open(file())
  enter(MINE)
  editor.game_writes(boards.file(boards.with_cell(line(GAME), MINE, "u", "5"), B))
  vim.cmd("write | Sudoku details")
  editor.contains(table.concat(editor.lines(), "\n"), "r1c1")
end

tests["a save starts a server that died, and merges"] = function()
  editor.open(file())
  enter(MINE)
  float.kill_server()
  editor.game_writes(file(GAME))
  vim.cmd.write()
  editor.equal(editor.read(), file(MINE, GAME))
end

tests["with no server, a changed file is not overwritten"] = function()
  vim.lsp.config("sudoku", { cmd = { "no-such-server" } })
  editor.write(file())
  vim.cmd("edit sudoku.data | 2delete")
  editor.game_writes(file(GAME), true)
  editor.type(":wq!<CR>")
  editor.await_message("not saved")
  vim.cmd("write sudoku-mine.data")
  editor.equal({ editor.read(), editor.read("sudoku-mine.data") }, { file(GAME), boards.file(line()) })
end

tests["a version is shown, and one board or the whole file is restored"] = function()
  editor.open(file())
  editor.await_versions(1)
  vim.cmd("%Sudoku solve | write")
  local solved, wanted = editor.lines(), "Restore board 12"
  ---@diagnostic disable-next-line: duplicate-set-field
  vim.ui.select = function(items, options, choose)
    local board = vim.iter(items):find(function(item)
      return options.format_item(item):find(wanted)
    end)
    choose(options.kind == "sudoku.version" and items[#items] or board or items[1])
  end
  vim.cmd("Sudoku history")
  editor.await_on_screen("Board 7")
  editor.type("<CR>")
  editor.equal({ editor.lines(), editor.read() }, { { solved[1], B }, boards.file(solved[1], B) })
  wanted = "no board"
  editor.type(":Sudoku history<CR><CR>")
  editor.equal({ editor.lines(), editor.read() }, { { line(), B }, file() })
end

for name, bytes in pairs({ ["NULs"] = ("\0"):rep(#file()), ["nothing"] = "" }) do
  tests["a file of " .. name .. " is repaired from its history"] = function()
    editor.open(file(MINE))
    editor.await_versions(1)
    vim.cmd("bwipeout")
    editor.write(bytes)
    vim.cmd("edit sudoku.data | Sudoku repair | Sudoku save")
    editor.equal({ editor.read(), editor.lines() }, { file(MINE), { line(MINE), B } })
  end
end

return tests
