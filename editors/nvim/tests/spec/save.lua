local boards = require("boards")
local editor = require("editor")

local A, B = boards.fresh(7), boards.other(12)
local GOOD = boards.file(A, B)
local BOM = "\239\187\191"

local function utf16(text, unit)
  return (text:gsub(".", unit))
end

local tests = {}

for name, case in pairs({
  ["LF"] = { A .. "\n" .. B .. "\n", "1 line-ending" },
  ["mixed line ends"] = { A .. "\r\n" .. B .. "\n", "2 line-ending" },
  ["CR"] = { A .. "\r" .. B .. "\r", "1 line-ending" },
  ["one CR among CRLF"] = { A .. "\r" .. B .. "\r\n", "1 line-ending" },
  ["no last line end"] = { A .. "\r\n" .. B, "2 line-ending" },
  ["a BOM"] = { BOM .. GOOD, "1 byte-order-mark" },
  ["UTF-16LE"] = { "\255\254" .. utf16(GOOD, "%0\0"), "1 encoding" },
  ["UTF-16BE"] = { "\254\255" .. utf16(GOOD, "\0%0"), "1 encoding" },
}) do
  local bytes, problem = case[1], case[2]

  tests[":Sudoku save mends " .. name] = function()
    editor.open(bytes)
    editor.eventually(editor.problems, { problem })
    editor.equal({ editor.lines(), vim.bo.modified, editor.read() }, { { A, B }, false, bytes })
    vim.cmd("Sudoku save")
    editor.equal(editor.read(), GOOD)
    editor.eventually(editor.problems, {})
  end

  tests["undo, the cursor and later saves survive mending " .. name] = function()
    editor.open(bytes)
    vim.cmd("Sudoku solve")
    editor.type("j0100l")
    vim.cmd("Sudoku save")
    editor.equal(editor.read(), boards.file(boards.solved(7), B))
    editor.equal({ vim.api.nvim_win_get_cursor(0), vim.bo.modified }, { { 2, 100 }, false })
    editor.type("u")
    editor.equal({ editor.lines(), vim.bo.modified }, { { A, B }, true })
    vim.cmd.write()
    editor.equal(editor.read(), GOOD)
    vim.cmd("1Sudoku solve")
    editor.equal(editor.lines(), { boards.solved(7), B })
  end

  tests["the quick fix mends " .. name] = function()
    editor.open(bytes)
    editor.eventually(editor.problems, { problem })
    editor.type(problem:match("%d+") .. "G")
    editor.pick_action(function(action)
      return vim.tbl_get(action, "command", "command") == "sudoku.saveForGame"
    end)
    editor.eventually(editor.read, GOOD)
    editor.eventually(editor.problems, {})
  end
end

for name, unit in pairs({ LE = "%0\0", BE = "\0%0" }) do
  tests["UTF-16" .. name .. " with no BOM is read and mended"] = function()
    editor.open(utf16(GOOD, unit))
    editor.eventually(editor.lines, { A, B })
    vim.cmd("Sudoku save")
    editor.equal(editor.read(), GOOD)
  end
end

local high_bytes = ""
for byte = 128, 255 do
  high_bytes = high_bytes .. string.char(byte)
end
local POLISH = "Za\191\243\179\230 g\234\156l\185 ja\159\241"

for name, case in pairs({
  ["every high byte"] = { title = high_bytes },
  ["text behind a BOM"] = { title = POLISH, prefix = BOM },
  ["text read as cp1250"] = { title = POLISH, fileencodings = "ucs-bom,utf-8,cp1250" },
  ["text behind a BOM, read as cp1250"] = { title = POLISH, prefix = BOM, fileencodings = "ucs-bom,utf-8,cp1250" },
}) do
  tests["Windows-1250 keeps " .. name] = function()
    vim.o.fileencodings = case.fileencodings or vim.o.fileencodings
    editor.open((case.prefix or "") .. A .. "\r\n" .. case.title .. "\n" .. B)
    vim.cmd("2Sudoku renormalize")
    vim.cmd("Sudoku save")
    editor.equal(editor.read(), boards.file(A, case.title, B))
    vim.cmd.write()
    editor.equal(editor.read(), boards.file(A, case.title, B))
  end
end

tests["Windows-1250 that Neovim could not read is left whole"] = function()
  vim.o.fileencodings = "utf-8"
  editor.open(POLISH .. "\n")
  editor.contains(editor.said("Sudoku save"), "read-only")
  editor.equal(editor.read(), POLISH .. "\n")
end

tests["a ^M that was pasted in is mended, and the server keeps up"] = function()
  editor.open(boards.file(A))
  vim.api.nvim_buf_set_lines(0, 0, -1, true, { B .. "\r" .. A .. "\r" })
  vim.cmd("Sudoku save | 2Sudoku solve | write")
  editor.equal(editor.read(), boards.file(B, boards.solved(7)))
end

tests["solve lands on the right board after a lone CR"] = function()
  editor.open(B .. "\r" .. boards.other(13) .. "\r\n" .. A .. "\r\n")
  vim.cmd("$Sudoku solve | write")
  editor.equal(editor.read(), boards.file(B, boards.other(13), boards.solved(7)))
end

tests["undo works, and does not bring back ^M"] = function()
  editor.open(A .. "\r\n" .. B .. "\n")
  editor.type("ddu")
  editor.type("u:write<CR>")
  editor.equal(editor.read(), GOOD)
end

for name, bytes in pairs({ ["a new file"] = false, ["an empty file"] = "" }) do
  tests[name .. " has no problem, saves as 0 bytes, and gets CRLF"] = function()
    editor.open(bytes)
    editor.equal({ editor.problems(), vim.bo.modified }, { {}, false })
    vim.cmd.write()
    editor.equal(editor.read(), "")
    editor.type("ix<Esc>x:Sudoku save<CR>")
    editor.equal(editor.read(), "")
    editor.type("i" .. B .. "<CR>" .. A .. "<Esc>:Sudoku solve<CR>:write<CR>")
    editor.equal(editor.read(), boards.file(B, boards.solved(7)))
    editor.eventually(editor.problems, {})
  end
end

tests["mending keeps the stacked view, a chosen file type, the options and a long file's undo"] = function()
  vim.o.columns, vim.o.autoread, vim.o.undoreload = 120, false, 1
  editor.write(A .. "\n" .. B .. "\n", "boards.txt")
  vim.cmd("edit boards.txt | set filetype=sudoku | Sudoku stack | Sudoku solve | Sudoku save")
  editor.equal(editor.read("boards.txt"), boards.file(boards.solved(7), B))
  editor.equal({ vim.wo.wrap, vim.bo.filetype, vim.o.autoread, vim.o.undoreload }, { true, "sudoku", false, 1 })
  vim.go.autoread = true
  editor.equal(vim.o.autoread, true)
  editor.type("u")
  editor.equal(editor.lines(), { A, B })
end

tests["the board plays on after its save has mended the file"] = function()
  editor.open(B .. "\n" .. A .. "\n")
  editor.type("j0:Sudoku board<CR>1wl3w")
  editor.equal(editor.read(), boards.file(B, boards.with_cell(boards.with_cell(A, 0, "u", "1"), 1, "u", "3")))
  editor.type("uu:write<CR>")
  editor.equal(editor.read(), boards.file(B, A))
end

tests["an unchanged buffer does not overwrite what the game wrote"] = function()
  editor.open(A .. "\n")
  editor.write(boards.file(boards.solved(7)))
  assert(vim.uv.fs_utime("sudoku.data", os.time() + 10, os.time() + 10))
  vim.cmd("Sudoku save")
  editor.equal({ editor.read(), editor.lines() }, { boards.file(boards.solved(7)), { boards.solved(7) } })
end

tests["a binary file is left whole"] = function()
  local bytes = "\1\2\0\3\r\4\n"
  editor.open(bytes)
  editor.contains(editor.said("Sudoku save"), "not text")
  editor.equal(editor.read(), bytes)
end

tests["a buffer that cannot be saved says why"] = function()
  editor.open(A .. "\n")
  vim.bo.readonly = true
  editor.contains(editor.said("Sudoku save"), "read-only")
  editor.equal(editor.read(), A .. "\n")
  vim.cmd("edit missing/sudoku.data")
  editor.contains(editor.said("Sudoku save"), "not saved. E212")
  vim.cmd("enew | set filetype=sudoku")
  editor.contains(editor.said("Sudoku save"), "no file name")
end

return tests
