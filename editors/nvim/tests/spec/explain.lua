local boards = require("boards")
local editor = require("editor")

-- The server's page on a code, as lines.
local function page(code)
  local answer = require("sudoku.server").ask(vim.api.nvim_get_current_buf(), "sudoku/explain", { code = code })
  return vim.split(vim.trim(answer.markdown), "\n")
end

-- What a command shows, after which q returns to the file.
local function shown(command)
  local file = vim.api.nvim_get_current_buf()
  vim.cmd(command)
  local lines = editor.lines()
  editor.type("q")
  editor.equal({ vim.api.nvim_get_current_buf(), #vim.api.nvim_list_wins() }, { file, 1 })
  return lines
end

return {
  ["it explains the problem under the cursor, or else all on the line"] = function()
    editor.open(boards.file(boards.with_cell(boards.fresh("x"), 0, "u", "5")))
    editor.eventually(editor.problems, { "1 invalid-id", "1 wrong-entry" })
    local id, entry = page("invalid-id"), page("wrong-entry")
    editor.type("$")
    editor.equal(shown("Sudoku explain"), id)
    editor.type("0164l")
    editor.equal(shown("Sudoku explain"), entry)
    editor.type("10l")
    editor.equal(shown("Sudoku explain"), vim.iter({ id, "", entry }):flatten():totable())
  end,

  ["it takes a code, and says when there is nothing to explain"] = function()
    editor.open(boards.file(boards.fresh(7)))
    editor.equal(shown("Sudoku explain row-order"), page("row-order"))
    editor.contains(editor.said("Sudoku explain"), "no problem to explain")
    editor.contains(editor.said("Sudoku explain row-ordre"), "row-ordre")
  end,
}
