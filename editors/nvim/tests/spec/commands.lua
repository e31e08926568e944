local boards = require("boards")
local editor = require("editor")

return {
  ["solve acts on the cursor's line, in one undo step"] = function()
    editor.open(boards.file(boards.other(12), boards.fresh(7)))
    editor.type("j$:Sudoku solve<CR>")
    editor.equal(editor.lines(), { boards.other(12), boards.solved(7) })
    editor.type("u")
    editor.equal(editor.lines(), { boards.other(12), boards.fresh(7) })
  end,

  ["solve acts on a range, its last line included"] = function()
    editor.open(boards.file(boards.fresh(1), boards.fresh(2), boards.fresh(3), boards.fresh(4)))
    editor.type("jVj:Sudoku solve<CR>")
    editor.equal(editor.lines(), { boards.fresh(1), boards.solved(2), boards.solved(3), boards.fresh(4) })
  end,

  ["a large range is solved and saved before the server has started"] = function()
    local fresh, solved = {}, {}
    for id = 1, 2000 do
      fresh[id], solved[id] = boards.fresh(id), boards.solved(id)
    end
    editor.write(boards.file(unpack(fresh)))
    vim.cmd("edit sudoku.data | %Sudoku solve | Sudoku save")
    assert(editor.read() == boards.file(unpack(solved)), "some board was not solved")
  end,

  ["hint places one right digit and gives the reason"] = function()
    editor.open(boards.file(boards.fresh(7)))
    vim.cmd("Sudoku hint")
    local offset = assert(editor.lines()[1]:find("h")) - 83
    local digit = boards.SOLUTION:sub(offset + 1, offset + 1)
    editor.equal(editor.lines(), { boards.with_cell(boards.fresh(7), offset, "h", digit) })
    editor.await("a reason that names the cell", function()
      return vim.fn.execute("messages"):match("r%dc%d")
    end)
  end,

  ["nudge says where to look, and changes nothing"] = function()
    editor.open(boards.file(boards.fresh(7)))
    vim.cmd("Sudoku nudge")
    editor.await_message("hidden single")
    editor.equal(vim.bo.modified, false)
  end,

  ["renormalize repairs the line"] = function()
    editor.open(boards.file(boards.with_cell(boards.fresh(7), 0, "p", "1")))
    vim.cmd("Sudoku renormalize")
    editor.equal(editor.lines(), { boards.with_cell(boards.fresh(7), 0, "u", "1") })
  end,

  ["copy yanks the puzzle in row order, and it converts back when put"] = function()
    editor.open(boards.file(boards.fresh(7)))
    vim.cmd("Sudoku copy")
    editor.type("p")
    editor.contains(editor.lines()[2], "..6...7284..........71")
    editor.pick_action(function(action)
      return vim.startswith(action.title, "Convert to a board")
    end)
    editor.eventually(editor.lines, { boards.fresh(7), boards.fresh(8) })
  end,

  ["a disabled action gives the server's reason"] = function()
    editor.open(boards.file(boards.solved(7)))
    local said = editor.said("Sudoku solve")
    editor.contains(said, "Sudoku: ")
    editor.contains(said, "already")
    editor.equal(vim.bo.modified, false)
  end,

  ["an action with nothing to act on says so"] = function()
    editor.open("")
    for _, name in ipairs({ "solve", "hint", "renormalize" }) do
      editor.contains(editor.said("Sudoku " .. name), "Sudoku: ")
    end
    editor.equal(vim.bo.modified, false)
  end,

  ["misuse is explained"] = function()
    editor.contains(editor.said("Sudoku solve"), "not a sudoku file")
    editor.open(boards.file(boards.fresh(7)))
    editor.contains(editor.said("Sudoku"), "accept, board, copy, delete, details")
    editor.contains(editor.said("Sudoku slove"), 'no subcommand "slove"')
    editor.contains(editor.said("Sudoku new tricky"), "takes one of: easy")
    editor.contains(editor.said("1Sudoku save"), "takes no range")
    vim.bo.modifiable = false
    editor.contains(editor.said("Sudoku solve"), "'modifiable' is off")
  end,

  ["subcommands complete"] = function()
    editor.equal(vim.fn.getcompletion("%Sudoku s", "cmdline"), { "save", "solve", "sort", "stack", "steps" })
    editor.equal(vim.fn.getcompletion("Sudoku new h", "cmdline"), { "hard" })
    editor.equal(vim.fn.getcompletion("Sudoku print 1-6 so", "cmdline"), { "solutions" })
    editor.equal(vim.fn.getcompletion("Sudoku solve ", "cmdline"), {})
    editor.open(boards.file(boards.fresh(7)))
    editor.equal(vim.fn.getcompletion("Sudoku goto hard st", "cmdline"), { "started" })
  end,
}
