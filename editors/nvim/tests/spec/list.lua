local boards = require("boards")
local editor = require("editor")
local float = require("float")
local terminal = require("terminal")

local A, B, C = boards.played(7), boards.other(12), boards.solved(28)

-- Stands in for a picker of the user's own, which stays open until `choose` is called.
local function own_picker()
  local picker = {}
  ---@diagnostic disable-next-line: duplicate-set-field
  vim.ui.select = function(items, options, on_choice)
    picker.prompt, picker.rows = options.prompt, vim.tbl_map(options.format_item, items)
    picker.choose = function(index)
      on_choice(items[index], index)
    end
  end
  return picker
end

-- The ids that a command lists, once all ratings are in.
local function listed(picker, command)
  picker.rows = {}
  vim.cmd(command)
  if vim.startswith(picker.rows[1] or "", "Wait") then
    picker.choose(1)
  end
  return vim.tbl_map(function(row)
    return tonumber(row:match("%d+"))
  end, picker.rows)
end

local function generated(difficulty, count)
  vim.system({ "sudoku-lsp", "generate", "--difficulty", difficulty, "--count", count, "--into", "made.data" }):wait()
  return editor.read("made.data")
end

local function many(count)
  local lines = {}
  for id = 1, count do
    lines[id] = id % 10 == 0 and boards.played(id) or boards.fresh(id)
  end
  return table.concat(lines, "\r\n") .. "\r\n"
end

return {
  ["the user's picker gets every board with its facts, and opens the chosen one"] = function()
    local picker = own_picker()
    editor.open(boards.file(A, "a title", B, boards.with_cell(C, 0, "x", "1")))
    editor.equal(listed(picker, "Sudoku goto"), { 7, 12, 28 })
    editor.contains(picker.rows[1], "Board 7   started 3%, 24 givens")
    editor.contains(picker.rows[3], "damaged")
    picker.choose(2)
    editor.contains(float.title(), "Board 12")
    editor.type("q")
    editor.equal({ vim.fn.line("."), vim.fn.line("''"), vim.bo.modified }, { 3, 1, false })
  end,

  ["gO lists the boards, and a technique offers its practice"] = function()
    local picker = own_picker()
    editor.open(boards.file(A, B))
    editor.type("gO")
    editor.contains(picker.prompt, "2 in all")
    vim.cmd("Sudoku goto swordfish")
    editor.equal(picker.rows, { "Practise: swordfish" })
    picker.choose(1)
    editor.contains(float.title(), "Practice: swordfish")
  end,

  ["sort, reset and delete take a selection, each as one undo step"] = function()
    editor.open(boards.file(C, B, A))
    vim.cmd("Sudoku sort id")
    editor.equal(editor.lines(), { A, B, C })
    vim.cmd("Sudoku reset started | Sudoku delete solved")
    editor.equal(editor.lines(), { boards.fresh(7), B })
    vim.cmd("2Sudoku delete")
    editor.equal(editor.lines(), { boards.fresh(7) })
    editor.type("uuu")
    editor.equal(editor.lines(), { A, B, C })
  end,

  ["words narrow the list"] = function()
    local picker = own_picker()
    generated("easy", "2")
    editor.open(generated("hard", "2"))
    vim.cmd("2Sudoku hint | 3Sudoku hint")
    editor.equal(listed(picker, "Sudoku goto hard"), { 3, 4 })
    editor.equal(listed(picker, "Sudoku goto started hard"), { 3 })
    editor.contains(editor.said("Sudoku goto solved ("), 'no board matches "solved ("')
  end,

  ["an id opens its board without a question, also from the board"] = function()
    editor.open(boards.file(A, boards.other(24), C))
    vim.cmd("Sudoku goto 24") -- the others have 24 givens
    editor.contains(float.title(), "Board 24")
    vim.cmd("Sudoku goto #028")
    editor.contains(float.title(), "Board 28")
    editor.contains(editor.said("Sudoku goto 2"), "no board with the id 2")
    editor.type("q")
    editor.equal({ vim.fn.line("."), #vim.api.nvim_list_wins() }, { 3, 1 })
  end,

  ["the chosen board is found after its line has moved, or is said to be gone"] = function()
    local picker = own_picker()
    editor.open(boards.file(A, B, boards.solved(12), C))
    listed(picker, "Sudoku goto")
    vim.cmd("1delete")
    picker.choose(3)
    editor.type("q")
    editor.equal(vim.api.nvim_get_current_line(), boards.solved(12))
    picker.choose(1)
    editor.await_message("board 7 is no longer in the file")
    vim.cmd("hide enew")
    picker.choose(4)
    editor.contains(float.title(), "Board 28")
    vim.cmd("close | bwipeout! sudoku.data")
    picker.choose(4)
    editor.await_message("the file was closed")
  end,

  ["missing ratings are owned up to, and can be waited for"] = function()
    local picker = own_picker()
    editor.open(generated("hard", "40"))
    -- A server that has rated nothing, and is given no time at first.
    float.kill_server()
    editor.equal(require("sudoku.server").start(vim.api.nvim_get_current_buf()), nil)
    local client = vim.lsp.get_clients({ name = "sudoku" })[1]
    local request = client.request
    ---@diagnostic disable-next-line: duplicate-set-field
    client.request = function(self, method, params, ...)
      params.wait = picker.rows and params.wait
      return request(self, method, params, ...)
    end
    vim.cmd("Sudoku goto hard")
    editor.contains(picker.rows[1], "Wait for")
    picker.choose(1)
    editor.equal({ picker.prompt, #picker.rows }, { 'Go to which board? (40 found for "hard")', 40 })
  end,

  ["an empty file says so"] = function()
    editor.open("")
    editor.contains(editor.said("Sudoku goto"), "no boards")
  end,

  ["Neovim's own picker shows 10,000 boards a page at a time, and filters"] = function()
    terminal.open(many(10000))
    terminal.type(":Sudoku goto\r")
    terminal.await("18: Show more (9983 left)")
    editor.contains(terminal.text(), "(10000 in all)")
    terminal.type("18\r")
    terminal.await("1: Board 18")
    terminal.type("19\r")
    terminal.await("Words or an id:")
    terminal.type("started\r")
    terminal.await('1000 found for "started"')
    terminal.type("3\r")
    terminal.await("Board 30 · playing")
    terminal.type("o")
    terminal.await("18: Show more")
    terminal.type("2\r")
    terminal.await("Board 2 · playing")
    editor.equal({ terminal.text():find("Press ENTER"), (terminal.text():find("[+]", 1, true)) }, {})
  end,
}
