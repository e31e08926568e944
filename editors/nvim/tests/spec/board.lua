local boards = require("boards")
local editor = require("editor")
local float = require("float")

local A, B = boards.fresh(7), boards.other(12)

local open = float.open

return {
  ["a newspaper puzzle is entered, played, undone and saved"] = function()
    editor.open(nil)
    editor.type(":Sudoku new<CR>")
    editor.await_on_screen("editing givens")
    editor.type((boards.NEWSPAPER:gsub("[^%d.]", "")))
    editor.await_on_screen("one solution")
    editor.type("w")
    editor.equal(editor.read(), boards.file(boards.fresh(1)))

    editor.type("e" .. ("k"):rep(8) .. ("h"):rep(8) .. "1l3j9uu<C-r>:write<CR>")
    local played = boards.with_cell(boards.with_cell(boards.fresh(1), 0, "u", "1"), 1, "u", "3")
    editor.equal(editor.read(), boards.file(played))
    editor.type("x:wq<CR>")
    editor.equal(editor.read(), boards.file(boards.with_cell(boards.fresh(1), 0, "u", "1")))
    editor.equal({ vim.bo.filetype, #vim.api.nvim_list_wins() }, { "sudoku", 1 })
  end,

  ["a new board of a chosen difficulty opens for play"] = function()
    editor.open(boards.file(A))
    editor.type(":Sudoku new easy<CR>")
    editor.await_on_screen("one solution")
    editor.await_on_screen("easy 1.")
    editor.type("q")
    editor.equal({ #editor.lines(), editor.lines()[1], editor.lines()[2]:match("%d+$") }, { 2, A, "8" })
  end,

  ["it fits 80 by 24, and its digits differ without colour"] = function()
    open(boards.played(7))
    editor.equal({ vim.o.columns, vim.o.lines }, { 80, 24 })
    editor.await_on_screen("1 │  1+  3*  6  │")
    editor.type("6")
    editor.await_on_screen("1 │ !6+  3* !6  │")
    editor.type("xc")
    editor.await_on_screen("₁₂₅")
    editor.await_on_screen("┘│")
    editor.await_on_screen("q close")
  end,

  ["it opens on the cursor's cell, and follows other motions"] = function()
    editor.open(boards.file(A))
    editor.type("04l:Sudoku board<CR>2")
    editor.type("gg1q")
    editor.equal(editor.lines(), { boards.with_cell(boards.with_cell(A, 4, "u", "2"), 1, "u", "1") })
  end,

  ["a long message is shown a page at a time"] = function()
    open(A)
    require("sudoku.board").focused():run(function(door)
      door.board.message = ("A sentence.\n"):rep(8) .. "The end."
    end)
    editor.await_on_screen("m more (1/2)")
    editor.type("m")
    editor.await_on_screen("The end.")
  end,

  ["Solve and Reset act on the board stepped to"] = function()
    local file = open(B, A)
    editor.type("]S")
    editor.equal(editor.lines(file), { B, boards.solved(7) })
    editor.type("R]")
    editor.equal(editor.lines(file), { B, A })
    editor.await_on_screen("the last board")
    editor.type("q")
    editor.equal(vim.fn.line("."), 2)
  end,

  ["new givens on a played board make a new board, which takes the keys"] = function()
    local played = boards.with_cell(A, 4, "u", "2")
    local file = open(played)
    editor.type("e13")
    editor.equal(editor.lines(file), { played, boards.with_more_givens(8) })
    editor.await_on_screen("Board 8 · editing givens")
  end,

  ["it follows its board, and never writes to another"] = function()
    local file = open(A)
    vim.api.nvim_buf_set_lines(file, 0, 0, true, { B })
    editor.type("1")
    editor.equal(editor.lines(file), { B, boards.with_cell(A, 0, "u", "1") })
    vim.api.nvim_buf_set_lines(file, 1, 2, true, { A:sub(2) })
    editor.await_on_screen("damaged")
    editor.type("2")
    editor.equal(editor.lines(file), { B, A:sub(2) })
    vim.api.nvim_buf_set_lines(file, 1, 2, true, {})
    editor.await_on_screen("no longer in the file")
    editor.type("3S")
    editor.equal(editor.lines(file), { B })
  end,

  ["it shows the file that the game rewrote"] = function()
    open(A)
    editor.write(boards.file(B, boards.with_cell(A, 0, "u", "1")))
    vim.uv.fs_utime("sudoku.data", os.time() + 5, os.time() + 5)
    vim.cmd("doautocmd FocusGained")
    editor.await_on_screen("1 │  1+")
  end,

  ["a buffer that is read-only or cannot be changed takes no digit, and says so"] = function()
    local file = open(A)
    for option, value in pairs({ modifiable = false, readonly = true }) do
      vim.bo[file][option] = value
      for _, key in ipairs({ "1", "S", "N" }) do
        editor.type(key)
        editor.await_on_screen("is read-only")
        editor.equal({ editor.lines(file), float.cells()[1] }, { { A }, "·" })
      end
      editor.contains(float.title(), "[RO] · Board 7")
      vim.bo[file][option] = not value
    end
  end,

  ["a damaged line leads to its fix"] = function()
    local file = open(A:sub(2))
    float.await_text("[a Mend the line]")
    editor.type("a")
    editor.equal(editor.lines(file), { A })
    editor.type("1")
    editor.equal(editor.lines(file), { boards.with_cell(A, 0, "u", "1") })
  end,

  ["a file of NULs leads to its repair"] = function()
    editor.open(boards.file(A))
    editor.await_versions(1)
    vim.cmd("bwipeout")
    editor.write(("\0"):rep(#A + 2))
    editor.type(":edit sudoku.data<CR>:Sudoku board<CR>")
    float.await_text("a crash may have damaged it")
    editor.type("a")
    float.await_text("24 of 81 filled")
    editor.equal(editor.read(), boards.file(A))
  end,

  ["a key that would edit the drawing is explained, and the next one acts"] = function()
    local file = open(A)
    editor.type("i")
    float.await_text("That key does nothing here")
    editor.type("Avr1")
    editor.equal(editor.lines(file), { boards.with_cell(A, 0, "u", "1") })
  end,

  ["it closes when it is left, or its file is"] = function()
    local function windows()
      return #vim.api.nvim_list_wins()
    end
    local file = open(A)
    editor.type("<C-w>p")
    editor.eventually(windows, 1)
    editor.type(":new<CR><C-w>p:Sudoku board<CR>")
    editor.equal(windows(), 3)
    vim.api.nvim_buf_delete(file, { force = true })
    editor.eventually(windows, 1)
  end,
}
