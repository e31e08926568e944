-- The float, whatever happens round it: to its file, its server or the screen.
local boards = require("boards")
local editor = require("editor")
local float = require("float")

local A, B = boards.fresh(7), boards.other(12)
local A1 = boards.with_cell(A, 0, "u", "1")

local function first_cell()
  return float.cells()[1]
end

local tests = {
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

  ["without a server it shows no board, until a key starts one"] = function()
    local file = float.open(A)
    local path = vim.env.PATH
    vim.env.PATH = vim.fn.getcwd()
    float.kill_server()
    float.await_text("The server has stopped")
    editor.type("1u]N")
    editor.equal({ float.cells(), editor.lines(file) }, { {}, { A } })
    editor.contains(float.title(), "sudoku.data · Board 7")
    vim.api.nvim_buf_set_lines(file, 0, 1, true, { B, A1 })
    vim.env.PATH = path
    editor.type("l")
    editor.equal(first_cell(), "1+")
  end,

  ["a new server keeps the cell and the mode"] = function()
    local file = float.open(A)
    editor.type("lp")
    float.kill_server()
    editor.type("3")
    editor.equal({ float.cells()[2], editor.lines(file) }, { "(3)", { A } })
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
      editor.await("the float's own name", function()
        return vim.fn.bufname() ~= "copy.data"
      end)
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
    editor.await_on_screen("so do the arrows")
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
