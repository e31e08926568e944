local boards = require("boards")
local editor = require("editor")

return {
  ["a mistake is seen, undone, hovered, solved and saved"] = function()
    editor.open(boards.file(boards.fresh(7), boards.other(12)))
    editor.equal(editor.problems(), {})

    editor.type("085lrx")
    editor.eventually(editor.problems, { "1 invalid-character" })
    local diagnostic = vim.diagnostic.get(0)[1]
    editor.equal({ diagnostic.col, diagnostic.end_col }, { 85, 86 })
    editor.type("u")
    editor.eventually(editor.problems, {})

    editor.type("K")
    local float = editor.await("the hover", function()
      return vim.b.lsp_floating_preview
    end)
    editor.contains(table.concat(editor.lines(vim.api.nvim_win_get_buf(float)), "\n"), "r2c1")

    editor.pick_action(function(action)
      return action.kind == "refactor.rewrite.solve"
    end)
    editor.eventually(editor.lines, { boards.solved(7), boards.other(12) })
    editor.type(":write<CR>")
    editor.equal(editor.read(), boards.file(boards.solved(7), boards.other(12)))
  end,

  ["a severity setting reaches the server"] = function()
    vim.lsp.config("sudoku", { settings = { sudoku = { severity = { ["wrong-entry"] = "error" } } } })
    editor.open(boards.file(boards.with_cell(boards.fresh(7), 0, "u", "5")))
    editor.eventually(editor.problems, { "1 wrong-entry" })
    editor.eventually(function()
      return vim.diagnostic.count(0)
    end, { [vim.diagnostic.severity.ERROR] = 1 })
  end,

  ["formatting repairs a line and keeps CRLF"] = function()
    editor.open(boards.file((boards.fresh(7):gsub("w", "W")), "", boards.other(12)))
    vim.lsp.buf.format({ timeout_ms = 15000 })
    vim.cmd.write()
    editor.equal(editor.read(), boards.file(boards.fresh(7), boards.other(12)))
  end,
}
