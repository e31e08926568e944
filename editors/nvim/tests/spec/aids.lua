local boards = require("boards")
local editor = require("editor")
local float = require("float")
local terminal = require("terminal")

local A, B = boards.fresh(7), boards.other(12)

return {
  ["the selected digit's copies light up, and so do its row, column and box"] = function()
    float.open(A)
    editor.equal(float.painted("SudokuLit"), "")
    editor.equal(float.painted("SudokuPeer"), "·6···728" .. "4··" .. "··7" .. "·8····")
    editor.type("ll")
    editor.equal(float.painted("SudokuLit"), "66>6<") -- the cursor's colour covers the third
  end,

  ["/ keeps a digit lit, with its notes and candidates"] = function()
    float.open(A)
    editor.type("(l/9")
    editor.equal(float.painted("SudokuLit"), "₉999>9<")
    editor.type("c")
    local _, count = table.concat(float.cells()):gsub("9", "")
    assert(count > 10, "no candidate is shown")
    editor.equal(float.painted("SudokuLit"):gsub("₉", "9"), ("9"):rep(count) .. ">9<")
    editor.type("/0")
    editor.equal(float.painted("SudokuLit"), "")
  end,

  ["the keypad counts what remains"] = function()
    float.open(A)
    editor.await_on_screen("[1] [2] [3] [4] [5] [6] [7] [8] [9]")
    editor.await_on_screen(" 6   6   7   5   9   6   5   7   6 ")
    editor.type("1")
    editor.await_on_screen(" 5   6   7   5   9   6   5   7   6 ")
  end,

  ["the mouse enters a digit, cell first or digit first, pencils and undoes"] = function()
    terminal.open(boards.file(A))
    terminal.type(":Sudoku board\r")
    terminal.await("q close")
    terminal.click("1 │", 9)
    terminal.click("[3]")
    terminal.await("1 │  ·   3+  6  │")
    terminal.click("digit first")
    terminal.click("[5]")
    terminal.click("3 │", 5)
    terminal.await("3 │  5+  ·   7  │")
    terminal.click("2 │", 23, "right")
    terminal.click("9 │", 9)
    terminal.await("9 │  ·   5+  ·  │")
    terminal.await("2 │  4   ·   ·  │  ·   ₅   ·  │")
    terminal.click("undo")
    terminal.click("undo")
    terminal.await("2 │  4   ·   ·  │  ·   ·   ·  │")
    terminal.await("9 │  ·   ·   ·  │")
  end,

  ["Check counts, then shows, and Rewind goes back"] = function()
    local file = float.open(A)
    editor.type("1l5jl9C")
    float.await_text("One entry is wrong")
    editor.type("C")
    float.await_text("!5+!")
    editor.type("U")
    editor.equal(editor.lines(file), { boards.with_cell(A, 0, "u", "1") })
  end,

  ["X clears the hints"] = function()
    local file = float.open(boards.played(7))
    editor.type("X")
    editor.equal(editor.lines(file), { boards.with_cell(A, 0, "u", "1") })
  end,

  ["a solved board offers the next"] = function()
    float.open(boards.with_cell(boards.solved(7), 0, "p", " "), boards.solved(8), B)
    editor.type("1")
    float.await_text("Well done! [a Next board]")
    editor.type("a")
    editor.contains(float.title(), "Board 12")
  end,
}
