-- What the board promises whatever happens round it. clumsy.lua tries the same at random.
local boards = require("boards")
local editor = require("editor")
local float = require("float")

local A, B = boards.fresh(7), boards.other(12)
local A1, B1 = boards.with_cell(A, 0, "u", "1"), boards.with_cell(B, 0, "u", "1")

local function first_cell()
  return float.cells()[1]
end

local tests = {
  ["undo changes only the board in view"] = function()
    local file = float.open(A, B)
    editor.type("1]u")
    float.await_text("no move to undo")
    editor.equal(editor.lines(file), { A1, B })
    editor.type("1[u")
    editor.equal(editor.lines(file), { A, B1 })
    editor.type("]<C-r>")
    editor.equal(editor.lines(file), { A, B1 })
    editor.type("[<C-r>q:Sudoku board<CR>]u")
    editor.equal(editor.lines(file), { A1, B })
  end,

  ["undo keeps what the game entered since"] = function()
    local file = float.open(A, B)
    editor.type("1l5w")
    editor.game_writes(boards.file(boards.with_cell(boards.with_cell(A1, 1, "u", "3"), 4, "u", "2"), B1))
    editor.await("the game's version", function()
      return editor.lines(file)[2] == B1
    end)
    editor.type("u")
    float.await_text("That move was not undone")
    editor.type("u")
    editor.equal(editor.lines(file), { boards.with_cell(boards.with_cell(A, 1, "u", "3"), 4, "u", "2"), B1 })
  end,

  ["a new board takes the keys, and the next board is not in its mode"] = function()
    local file = float.open(A)
    editor.type("N5[h1")
    editor.equal(editor.lines(file), { A1, boards.drawn(8, "5" .. ("."):rep(80)) })
  end,

  ["a new board is undone and redone, also the first of a file"] = function()
    editor.open(nil)
    local file, five = vim.api.nvim_get_current_buf(), boards.drawn(1, "5" .. ("."):rep(80))
    editor.type(":Sudoku new<CR>5wuu")
    editor.equal(editor.lines(file), { "" })
    editor.type("<C-r><C-r>")
    editor.equal({ editor.lines(file), first_cell() }, { { five }, "5" })
  end,

  ["undo keeps a new board that was filled in elsewhere"] = function()
    local file = float.open(A)
    editor.type("N")
    vim.api.nvim_buf_set_lines(file, 1, 2, true, { boards.with_cell(boards.empty(8), 0, "u", "1") })
    editor.type("u")
    editor.equal(#editor.lines(file), 2)
  end,

  ["two files of one name are told apart"] = function()
    local first = float.open(A)
    vim.fn.mkdir("game")
    editor.write(boards.file(A), "game/sudoku.data")
    editor.type("1q:split game/sudoku.data<CR>:Sudoku board<CR>u")
    editor.contains(float.title(), " game/sudoku.data · Board 7")
    editor.equal({ editor.lines(first), first_cell() }, { { A1 }, "·" })
  end,

  ["it follows the text after :edit!"] = function()
    local file = float.open(A)
    editor.type("1")
    float.under(file, "edit!")
    editor.eventually(first_cell, "·")
    vim.api.nvim_buf_set_lines(file, 0, 1, true, { A1 })
    editor.eventually(first_cell, "1+")
  end,

  ["a damaged board takes no move, and comes back"] = function()
    local file = float.open(A)
    editor.type("1")
    vim.api.nvim_buf_set_lines(file, 0, 1, true, { A1:sub(2) })
    editor.type("uRlp3p")
    float.await_text("damaged")
    editor.equal(editor.lines(file), { A1:sub(2) })
    vim.api.nvim_buf_set_lines(file, 0, 1, true, { A1 })
    editor.eventually(first_cell, "1+")
    editor.type("u")
    editor.equal(editor.lines(file), { A })
  end,

  ["without a server it shows no board, and it comes back by itself"] = function()
    local file = float.open(A)
    local path = vim.env.PATH
    vim.env.PATH = vim.fn.getcwd()
    float.kill_server()
    float.await_text("the board is paused")
    editor.type("1u]N")
    editor.equal({ float.cells(), editor.lines(file) }, { {}, { A } })
    editor.contains(float.title(), "sudoku.data · Board 7")
    vim.api.nvim_buf_set_lines(file, 0, 1, true, { B, A1 })
    vim.env.PATH = path
    editor.eventually(first_cell, "1+")
  end,

  ["a digit typed just as the server dies is entered"] = function()
    local file = float.open(A)
    vim.lsp.get_clients()[1]:stop(true)
    editor.type("1")
    editor.equal(editor.lines(file), { A1 })
  end,

  ["a copy or a new name is refused in the float, and nothing is written"] = function()
    float.open(A)
    for _, command in ipairs({ "write copy.data", "saveas copy.data", "file copy.data" }) do
      editor.type("1:" .. command .. "<CR>")
      float.await_text("first close the board")
      editor.equal({ editor.read(), vim.fn.filereadable("copy.data") }, { boards.file(A), 0 })
    end
    editor.type(":write<CR>")
    editor.equal(editor.read(), boards.file(A1))
  end,

  ["a narrow window shows every cell, the file and the board"] = function()
    float.open(boards.played(7))
    for _, columns in ipairs({ 70, 50, 38 }) do
      float.resize(columns, 24)
      for _, keys in ipairs({ "c", "c" }) do
        editor.type(keys)
        float.assert_all_in_view()
        editor.equal(#float.cells(), 81)
        editor.contains(float.title(), "sudoku.data · Board 7")
      end
    end
  end,

  ["a tiny window keeps the selected cell in view"] = function()
    local file = float.open(A)
    float.resize(20, 8)
    float.go_to(80)
    editor.type("9")
    editor.await_on_screen("9+")
    editor.equal(editor.lines(file), { boards.with_cell(A, 80, "u", "9") })
  end,

  ["? lists the keys, and q comes back"] = function()
    float.open(A)
    editor.type("?")
    editor.await_on_screen("Go left")
    editor.type("q")
    vim.wait(20)
    editor.equal({ vim.bo.filetype, #vim.api.nvim_list_wins() }, { "sudokuboard", 2 })
    editor.type("?<C-w>t")
    editor.eventually(function()
      return #vim.api.nvim_list_wins()
    end, 1)
  end,
}

for _, command in ipairs({ "saveas", "file" }) do
  tests[("it follows :%s"):format(command)] = function()
    local file = float.open(A)
    float.under(file, command .. " sudoku-2.data")
    editor.await_on_screen("sudoku-2.data · Board 7")
    editor.type("1w")
    editor.equal({ editor.read(), editor.read("sudoku-2.data") }, { boards.file(A), boards.file(A1) })
  end
end

for _, command in ipairs({ "bdelete", "bwipeout", "bunload" }) do
  tests[("it closes with a word on :%s"):format(command)] = function()
    editor.open(boards.file(A))
    local file = vim.api.nvim_get_current_buf()
    editor.type(":new<CR><C-w>p:Sudoku board<CR>")
    vim.cmd(command .. " " .. file)
    editor.await_message("its board was closed")
    editor.equal(#vim.api.nvim_list_wins(), 1)
  end
end

return tests
