local boards = require("boards")
local editor = require("editor")
local terminal = require("terminal")

return {
  ["a hint's reason shows in full at 80 columns, and waits for no key"] = function()
    terminal.open(boards.file(boards.fresh(7)))
    terminal.type(":Sudoku hint\r")
    terminal.await("│Sudoku: ")
    local screen = terminal.text()
    assert(screen:find("r%dc%d") and screen:find("%.%s*│[^│]*╰"), screen)
    editor.equal(screen:find("Press ENTER"), nil)
    terminal.type("l")
    editor.eventually(function()
      return terminal.text():find("│Sudoku: ")
    end, nil)
  end,

  ["the user's own vim.notify gets the whole reason, and no note opens"] = function()
    local said
    ---@diagnostic disable-next-line: duplicate-set-field
    vim.notify = function(message)
      said = message
    end
    editor.open(boards.file(boards.fresh(7)))
    vim.cmd("Sudoku hint")
    editor.await("the reason", function()
      return said ~= nil
    end)
    assert(#said > vim.v.echospace and said:find("r%dc%d"), said)
    editor.equal(#vim.api.nvim_list_wins(), 1)
  end,
}
