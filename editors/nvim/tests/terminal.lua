-- A second Neovim in a terminal of 80 columns. Prompts and the built-in picker need a real screen.
local editor = require("editor")

local M = {}

local job, screen

-- Opens sudoku.data with these bytes, and waits until the server has answered.
function M.open(bytes)
  editor.write(bytes)
  screen = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_open_win(screen, true, { relative = "editor", row = 0, col = 0, width = 80, height = 23 })
  local plugin = "lua vim.opt.runtimepath:prepend(vim.env.TEST_PLUGIN)"
  job = vim.fn.jobstart({ vim.v.progpath, "--clean", "-n", "--cmd", plugin, "sudoku.data" }, { term = true })
  M.await("#")
end

function M.text()
  return table.concat(editor.lines(screen), "\n")
end

function M.await(part)
  pcall(editor.await, part, function()
    return M.text():find(part, 1, true) ~= nil
  end)
  editor.contains(M.text(), part)
end

function M.await_exit()
  editor.equal(vim.fn.jobwait({ job }, 15000), { 0 })
  vim.api.nvim_buf_delete(screen, { force = true })
end

-- Enter is "\r".
function M.type(keys)
  vim.api.nvim_chan_send(job, keys)
end

return M
