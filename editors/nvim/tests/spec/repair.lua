local boards = require("boards")
local editor = require("editor")

local A, B = boards.played(7), boards.other(12)
local JUNK = "no board here"

local function messages()
  vim.wait(50)
  return vim.fn.execute("messages")
end

return {
  ["a broken file is offered the repair, which leads to a file that the game opens"] = function()
    local broken = { A:sub(1, 100), A:sub(101), JUNK, B:sub(1, 200) }
    editor.open(table.concat(broken, "\n"))
    editor.await_message(":Sudoku repair")
    editor.type(":Sudoku repair<CR>")
    local repaired = { A, boards.other(8) }
    editor.equal(editor.lines(), repaired)
    editor.eventually(editor.problems, { "1 line-ending" })
    editor.await_on_screen(JUNK)
    editor.await_message(":Sudoku save")
    editor.type("u")
    editor.equal(editor.lines(), broken)
    editor.type(":Sudoku repair | Sudoku save<CR>")
    editor.equal(editor.read(), boards.file(unpack(repaired)))
    editor.equal(#vim.fn.win_findbuf(vim.fn.bufnr("sudoku://repair")), 1)
    editor.eventually(editor.problems, {})
  end,

  ["the report holds every dropped line"] = function()
    local lines = { A }
    for number = 1, 60 do
      table.insert(lines, ("%s (%d)"):format(JUNK, number))
    end
    editor.open(boards.file(unpack(lines)))
    vim.cmd("Sudoku repair")
    local report = table.concat(editor.lines(vim.fn.bufnr("sudoku://repair")), "\n")
    for index = 2, #lines do
      editor.contains(report, lines[index])
    end
    vim.cmd("split | quit")
    editor.equal(#vim.api.nvim_list_wins(), 1)
  end,

  ["saving a broken line for the game offers the repair"] = function()
    editor.open(boards.file(A))
    editor.type("085lrx:Sudoku save<CR>")
    editor.await_message(":Sudoku repair")
  end,

  ["wrong line ends lead to :Sudoku save"] = function()
    editor.open(A .. "\n")
    editor.await_message(":Sudoku save")
    vim.cmd("messages clear | Sudoku repair")
    editor.await_message(":Sudoku save")
  end,

  ["a sound file is left alone, and a later mistake brings no offer"] = function()
    editor.open(boards.file(A))
    vim.cmd("Sudoku repair")
    editor.await_message("needs a repair")
    editor.equal(vim.bo.modified, false)
    editor.type("085lrx")
    editor.eventually(editor.problems, { "1 invalid-character" })
    editor.equal(messages():find(":Sudoku repair"), nil)
  end,
}
