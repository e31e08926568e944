local boards = require("boards")
local editor = require("editor")

local A, B = boards.fresh(7), boards.other(12)

local tests = {}

for _, event in ipairs({ "FocusGained", "BufEnter", "CursorHold" }) do
  tests["a rewritten file is reloaded on " .. event] = function()
    editor.open(A .. "\n")
    editor.eventually(editor.problems, { "1 line-ending" })
    editor.game_writes(boards.file(B, boards.fresh(12)))
    vim.cmd.doautocmd(event)
    editor.eventually(editor.lines, { B, boards.fresh(12) })
    editor.eventually(editor.problems, { "1 duplicate-id", "2 duplicate-id" })
    editor.equal({ vim.bo.fileformat, vim.bo.modified }, { "dos", false })
  end
end

tests["the server keeps up with a rewrite that has mixed line ends"] = function()
  editor.open(boards.file(A))
  editor.game_writes(B .. "\r\n" .. boards.other(13) .. "\r" .. A .. "\n")
  vim.cmd.doautocmd("FocusGained")
  editor.eventually(editor.lines, { B, boards.other(13), A })
  vim.cmd("3Sudoku solve | write")
  editor.equal(editor.read(), boards.file(B, boards.other(13), boards.solved(7)))
end

return tests
