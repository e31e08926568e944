local boards = require("boards")
local editor = require("editor")

local A = boards.played(7)

local function messages()
  vim.wait(50)
  return vim.fn.execute("messages")
end

return {
  ["a file that opens with errors is offered the repair"] = function()
    editor.open(boards.file(A, "no board here"))
    editor.await_message(":Sudoku repair")
  end,

  ["wrong line ends lead to :Sudoku save"] = function()
    editor.open(A .. "\n")
    editor.await_message(":Sudoku save")
    editor.contains(editor.said("Sudoku repair"), ":Sudoku save")
  end,

  ["a sound file is left alone, and a later mistake brings no offer"] = function()
    editor.open(boards.file(A))
    editor.contains(editor.said("Sudoku repair"), "Sudoku: ")
    editor.equal(vim.bo.modified, false)
    editor.type("085lrx")
    editor.eventually(editor.problems, { "1 invalid-character" })
    editor.equal(messages():find("has errors"), nil)
  end,
}
