local boards = require("boards")
local editor = require("editor")

local B = boards.other(12)
--- Empty cells of the first board, by who fills them.
local MINE, GAME = 0, 1

---@param ... integer the cells that hold their solution
local function line(...)
  local text = boards.fresh(7)
  for _, offset in ipairs({ ... }) do
    text = boards.with_cell(text, offset, "u", boards.SOLUTION:sub(offset + 1, offset + 1))
  end
  return text
end

local function file(...)
  return boards.file(line(...), B)
end

local function enter(offset)
  editor.type(("gg0%dlr%s"):format(164 + offset, boards.SOLUTION:sub(offset + 1, offset + 1)))
end

local tests = {}

tests["a file that was deleted is written again"] = function()
  editor.open(file())
  assert(os.remove("sudoku.data"))
  vim.cmd("doautocmd CursorHold")
  vim.cmd.write()
  editor.equal(editor.read(), file())
end

tests[":Sudoku merge FILE is one undo step, and lists what gave way"] = function()
  editor.open(boards.file(line(MINE)))
  editor.write(boards.with_cell(line(GAME), MINE, "u", "5") .. "\n" .. B .. "\n", "my laptop.data")
  local completed = vim.fn.getcompletion("Sudoku merge my", "cmdline")
  editor.equal(completed, { "my\\ laptop.data" })
  editor.type(":Sudoku merge " .. completed[1] .. "<CR>")
  editor.equal(editor.lines(), { line(MINE, GAME), B })
  editor.await_message("took 1 digit and 1 new board")
  editor.await_on_screen("gives way to your 1")
  editor.type("u")
  editor.equal(editor.lines(), { line(MINE) })
end

tests[":Sudoku merge asks for a file, and refuses a wrong one by name"] = function()
  editor.open(nil)
  editor.write(file(GAME), "laptop.data")
  editor.write("milk\neggs\n", "shopping.txt")
  editor.type(":Sudoku merge<CR>laptop.data<CR>")
  editor.equal(editor.lines(), { line(GAME), B })
  for _, name in ipairs({ "shopping.txt", "missing.data" }) do
    editor.contains(editor.said("Sudoku merge " .. name), name)
  end
  editor.equal(editor.lines(), { line(GAME), B })
end

tests["writes keep their events, arguments, targets and errors"] = function()
  editor.open(file())
  local events = {}
  vim.api.nvim_create_autocmd({ "BufWritePre", "BufWritePost" }, {
    pattern = "*.data",
    callback = function(event)
      table.insert(events, event.event .. " " .. vim.fs.basename(event.match))
    end,
  })
  enter(MINE)
  vim.cmd("write ++ff=unix a\\ copy.data")
  editor.equal({ editor.read("a copy.data"), vim.bo.modified }, { line(MINE) .. "\n" .. B .. "\n", true })
  vim.cmd.write()
  editor.equal(events, {
    "BufWritePre a copy.data",
    "BufWritePost a copy.data",
    "BufWritePre sudoku.data",
    "BufWritePost sudoku.data",
  })
  editor.contains(select(2, pcall(vim.cmd.write, "missing/sudoku.data")), "E212")
  vim.cmd("saveas sudoku-2.data")
  editor.equal({ editor.read("sudoku-2.data"), vim.bo.modified }, { file(MINE), false })
  editor.type("u:earlier 1f<CR>:later 1f<CR>")
  editor.equal(editor.lines(), { line(MINE), B })
end

return tests
