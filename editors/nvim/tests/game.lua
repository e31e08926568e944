-- A stand-in for the game: a process with its name and folder. The test reads and writes the file for it.
local editor = require("editor")

local M = {}

---@type vim.SystemObj
local process

-- It ends with the test, which holds its input.
function M.launch()
  if not vim.uv.fs_stat("SudokuKiller.exe") then
    assert(vim.uv.fs_copyfile(vim.fn.exepath("cat"), "SudokuKiller.exe"))
  end
  process = vim.system({ vim.fs.abspath("SudokuKiller.exe") }, { stdin = true })
end

-- Starts it, and waits until the buffer knows.
function M.start(buf)
  M.launch()
  editor.await("the game's status", function()
    return vim.b[buf or 0].sudoku_game ~= nil
  end)
end

-- Writes the file, as the game does last, and ends it. The editor hears of neither before the test waits.
function M.exit(bytes)
  editor.write(bytes)
  process:kill("sigkill")
end

return M
