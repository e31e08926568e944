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

function M.paste(text)
  M.type("\27[200~" .. text .. "\27[201~")
end

-- Clicks this many columns into the first place that shows `part`, and waits for the screen to change:
-- of clicks that arrive together, Neovim knows only the last one's place.
function M.click(part, offset, button)
  M.await(part)
  for row, line in ipairs(editor.lines(screen)) do
    local at = line:find(part, 1, true)
    if at then
      local column = vim.fn.strwidth(line:sub(1, at - 1)) + 1 + (offset or 0)
      local event = ("\27[<%d;%d;%d"):format(button == "right" and 2 or 0, column, row)
      local before = M.text()
      M.type(event .. "M" .. event .. "m")
      return editor.await("the click on " .. part, function()
        return M.text() ~= before
      end)
    end
  end
end

return M
