local boards = require("boards")
local editor = require("editor")
local float = require("float")

local A, B = boards.fresh(7), boards.other(12)

local function first_cell()
  return float.cells()[1]
end

-- Types on the board of sudoku.data in a second Neovim, which then quits.
local function in_another_neovim(keys)
  local command = { vim.v.progpath, "--clean", "--headless", "-n", "sudoku.data" }
  vim.list_extend(command, { "--cmd", "lua vim.opt.runtimepath:prepend(vim.env.TEST_PLUGIN)" })
  vim.list_extend(command, { "-c", "normal! 0", "-c", "Sudoku board", "-c", "normal " .. keys, "-c", "qall!" })
  editor.equal(vim.system(command):wait(30000).code, 0)
end

return {
  ["the pencil and Shift write notes, and leave the file alone"] = function()
    local file = float.open(A)
    editor.type("p39p")
    editor.equal(first_cell(), "(39)")
    editor.type("!(")
    editor.equal(first_cell(), "(13)")
    editor.type("%(")
    editor.equal({ first_cell(), #float.cells() }, { "(1359)", 81 })
    editor.equal({ editor.lines(file), vim.bo[file].modified }, { { A }, false })
  end,

  ["with the candidates in view, the pencil strikes"] = function()
    float.open(A)
    editor.type("cp")
    editor.equal(first_cell(), "(1359)")
    editor.type("39")
    editor.equal(first_cell(), "(15)")
    float.await_text("Struck here: 3 9")
    editor.type("x")
    editor.equal(first_cell(), "(1359)")
  end,

  ["marks and undo steps last over a restart"] = function()
    editor.write(boards.file(A))
    in_another_neovim("(l3w")
    editor.open(nil)
    editor.type("0:Sudoku board<CR>")
    editor.equal({ first_cell(), float.cells()[2] }, { "(9)", "3+" })
    editor.type("u")
    editor.equal({ first_cell(), float.cells()[2] }, { "(9)", "·" })
    editor.type("u")
    editor.equal(first_cell(), "·")
  end,

  ["another Neovim's marks show when the focus comes back"] = function()
    float.open(A)
    editor.type("!")
    in_another_neovim("(")
    vim.cmd.doautocmd("FocusGained")
    editor.equal(first_cell(), "(19)")
  end,

  ["Reset on a copy of a puzzle keeps the original's marks"] = function()
    float.open(A, boards.played(8))
    editor.type("(]R")
    editor.equal(first_cell(), "·")
    editor.type("[")
    editor.equal(first_cell(), "(9)")
  end,

  ["the marks that version 0.1.0 wrote open whole, and their file stays"] = function()
    local fixture = editor.read(vim.env.TEST_PLUGIN .. "/tests/fixtures/marks-1.json")
    local folder = vim.fn.stdpath("data") .. "/sudoku/marks"
    local path = ("%s/%s.json"):format(folder, (boards.NEWSPAPER:gsub("[^%d.]", ""):gsub("%.", "0")))
    vim.fn.mkdir(folder, "p")
    editor.write(fixture, path)
    float.open(B, A)
    editor.type("]")
    editor.equal({ first_cell(), float.cells()[81] }, { "(15)", "(179)" })
    editor.type("R")
    editor.equal({ first_cell(), editor.read(path) }, { "(1359)", fixture })
  end,

  ["marks that cannot be kept say so, and still work"] = function()
    editor.write("in the way", vim.env.SUDOKU_LSP_HOME)
    float.open(A)
    editor.type("(")
    float.await_text("only until the program closes")
    editor.equal(first_cell(), "(9)")
  end,
}
