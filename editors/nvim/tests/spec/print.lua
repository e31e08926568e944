local boards = require("boards")
local editor = require("editor")
local float = require("float")

local FILE = { boards.fresh(2), boards.other(5), boards.played(6), boards.solved(9) }

-- Runs a command with a stand-in for the browser. Returns the page that it was given, and its path.
local function printed(command)
  local path
  ---@diagnostic disable-next-line: duplicate-set-field
  vim.ui.open = function(opened)
    path = opened
    return {}
  end
  vim.cmd(command)
  return path and editor.read(path), path
end

local function exported(...)
  return vim.system({ "sudoku-lsp", "export", "--format", "html", ... }):wait().stdout
end

return {
  ["the cursor's board, ids, a range or all give the page of export"] = function()
    editor.open(boards.file(unpack(FILE)))
    editor.type("j")
    editor.equal(printed("Sudoku print"), exported("--id", "5"))
    editor.equal(printed("Sudoku print 2, 5 - 6 solutions"), exported("--id", "2,5-6", "--solutions"))
    editor.equal(printed("2,3Sudoku print solutions"), exported("--id", "5,6", "--solutions"))
    editor.equal(printed("Sudoku print all"), exported())
    editor.equal(printed("Sudoku print sheet=2 solved"), exported("--id", "9", "--per-sheet", "2"))
    editor.equal(printed("%Sudoku print"), exported())
  end,

  ["on the board it prints the one in view, and never a deleted one's neighbour"] = function()
    local file = float.open(unpack(FILE))
    editor.type("]")
    editor.equal(printed("Sudoku print"), exported("--id", "5"))
    float.under(file, "2delete")
    editor.equal(printed("Sudoku print"), nil)
    editor.await_message("No board matches")
  end,

  ["it prints the buffer where a snap can read it, and leaves the file alone"] = function()
    editor.open(boards.file(FILE[1]))
    vim.api.nvim_buf_set_lines(0, 0, 1, true, { boards.other(44) })
    local page, path = printed("Sudoku print")
    editor.contains(page, "Board 44")
    editor.contains(path, vim.env.HOME .. "/sudoku-print/")
    editor.equal({ editor.read(), vim.bo.modified }, { boards.file(FILE[1]), true })
  end,

  ["only its own old pages are dropped"] = function()
    editor.open(boards.file(unpack(FILE)))
    local _, old = printed("Sudoku print 2")
    local _, recent = printed("Sudoku print 5")
    local other = vim.fs.dirname(old) .. "/sudoku.data"
    editor.write("kept", other)
    assert(vim.uv.fs_utime(old, 0, 0))
    assert(vim.uv.fs_utime(other, 0, 0))
    printed("Sudoku print 6")
    editor.equal(vim.tbl_map(vim.fn.filereadable, { old, recent, other }), { 0, 1, 1 })
  end,

  ["what cannot be printed is named"] = function()
    editor.open(boards.file("a title", FILE[1], boards.with_cell(FILE[2], 0, "x", "1")))
    for command, reason in pairs({
      ["Sudoku print"] = "no sound board",
      ["Sudoku print 77"] = "the id 77",
      ["Sudoku print solutoins"] = "selects nothing",
    }) do
      editor.equal(printed(command), nil)
      editor.await_message(reason)
    end
    editor.contains(printed("Sudoku print all"), "Board 2")
    editor.await_on_screen("Lines 1 and 3 are damaged")
  end,

  ["without a browser or a folder it says so"] = function()
    editor.open(boards.file(FILE[1]))
    vim.env.PATH = vim.fn.getcwd()
    local said = editor.said("Sudoku print")
    editor.contains(said, "no browser was found")
    editor.contains(editor.read(said:match("[^\n]*%.html")), "Board 2")
    vim.fn.delete("sudoku-print", "rf")
    editor.write("", "sudoku-print")
    editor.contains(editor.said("Sudoku print"), "could not be saved")
    editor.equal(editor.read(), boards.file(FILE[1]))
  end,
}
