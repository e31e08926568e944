local boards = require("boards")
local editor = require("editor")
local float = require("float")

local A, B = boards.fresh(7), boards.other(12)
local FIXTURE = "/tests/fixtures/marks-1.json"

local function store_path()
  local folder = vim.fn.stdpath("data") .. "/sudoku/marks"
  vim.fn.mkdir(folder, "p")
  return ("%s/%s.json"):format(folder, (boards.NEWSPAPER:gsub("[^%d.]", ""):gsub("%.", "0")))
end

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
  ["the pencil strikes and restores, and leaves the file alone"] = function()
    local file = float.open(A)
    editor.type("p")
    editor.equal(first_cell(), "(1359)")
    editor.type("39")
    editor.equal(first_cell(), "(15)")
    float.await_text("Struck here: 3 9")
    editor.type("3")
    editor.equal(first_cell(), "(135)")
    editor.type("6")
    float.await_text("already rule out 6")
    editor.type("1x")
    editor.equal(first_cell(), "(1359)")
    editor.equal({ editor.lines(file), vim.bo[file].modified }, { { A }, false })
    editor.equal(vim.fn.readdir(vim.fs.dirname(store_path())), {})
  end,

  ["the pencil never clears a digit"] = function()
    local file = float.open(boards.played(7))
    editor.type("px0<BS>5")
    float.await_text("This cell is filled")
    editor.equal(editor.lines(file), { boards.played(7) })
  end,

  ["marks and digits are undone in the order made"] = function()
    local file = float.open(A)
    editor.type("cp9pl3hp5p")
    local entered = boards.with_cell(A, 1, "u", "3")
    local states = { { "(1359)", A }, { "(135)", A }, { "(15)", entered }, { "(1)", entered } }
    for index = 3, 1, -1 do
      editor.type("u")
      editor.equal({ first_cell(), editor.lines(file)[1] }, states[index])
    end
    editor.equal(vim.bo[file].modified, false)
    for index = 2, 4 do
      editor.type("<C-r>")
      editor.equal({ first_cell(), editor.lines(file)[1] }, states[index])
    end
  end,

  ["Reset takes the marks, and its undo brings them back"] = function()
    local file = float.open(A)
    editor.type("cp9pR")
    editor.equal(first_cell(), "(1359)")
    editor.type("ul3R")
    editor.equal({ first_cell(), editor.lines(file) }, { "(1359)", { A } })
    editor.type("u")
    editor.equal({ first_cell(), editor.lines(file) }, { "(15)", { boards.with_cell(A, 1, "u", "3") } })
  end,

  ["they last over a restart, and belong to the givens"] = function()
    editor.write(boards.file(A))
    in_another_neovim("p9")
    float.open(B, boards.fresh(99))
    editor.type("c")
    editor.contains(first_cell(), "9")
    editor.type("]")
    editor.equal(first_cell(), "(135)")
  end,

  ["two Neovims keep each other's marks, also through an undo"] = function()
    float.open(A)
    editor.type("p1")
    in_another_neovim("p9")
    editor.type("3")
    editor.equal(first_cell(), "(5)")
    editor.type("uu")
    editor.equal(first_cell(), "(135)")
  end,

  ["a store of version 1 opens, and is written the same"] = function()
    local fixture = editor.read(vim.env.TEST_PLUGIN .. FIXTURE)
    editor.write(fixture, store_path())
    float.open(A)
    editor.type("p")
    editor.equal({ first_cell(), float.cells()[81] }, { "(15)", "(179)" })
    editor.type("11")
    editor.equal(vim.json.decode(editor.read(store_path())), vim.json.decode(fixture))
  end,

  ["a damaged store costs only the marks"] = function()
    local file = float.open(boards.played(7))
    local damaged = { "", "\0\255", "null", "[]", '{"version":1', '{"version":1}', '{"version":1,"struck":[7]}' }
    table.insert(damaged, '{"version":1,"struck":[{"cell":81,"digit":1}]}')
    editor.type("pjl")
    for _, bytes in ipairs(damaged) do
      editor.write(bytes, store_path())
      editor.type("lh")
      float.await_text("pencil marks were damaged")
      editor.type("2")
      editor.equal(vim.json.decode(editor.read(store_path())).struck, { { cell = 10, digit = 2 } })
    end
    editor.equal(editor.lines(file), { boards.played(7) })
  end,

  ["a store of a newer version is not overwritten"] = function()
    local newer = '{"version":2,"marks":"of another kind"}'
    editor.write(newer, store_path())
    float.open(A)
    float.await_text("A newer plugin")
    editor.type("p9")
    editor.equal(first_cell(), "(135)")
    editor.type("R")
    editor.equal({ first_cell(), editor.read(store_path()) }, { "(1359)", newer })
  end,

  ["marks that cannot be saved say so, and still work"] = function()
    vim.fn.mkdir(vim.fn.stdpath("data"), "p")
    editor.write("in the way", vim.fn.stdpath("data") .. "/sudoku")
    float.open(A)
    editor.type("p9")
    float.await_text("cannot be saved")
    editor.equal(first_cell(), "(135)")
  end,
}
