-- The floating board, as a test opens and reads it.
local boards = require("boards")
local editor = require("editor")

local M = {}

local SMALL_DIGITS = { "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉" }

-- Opens the first of these lines on the board, and returns the file's buffer.
function M.open(...)
  editor.open(boards.file(...))
  local file = vim.api.nvim_get_current_buf()
  editor.type("0:Sudoku board<CR>")
  return file
end

function M.title()
  return vim.api.nvim_win_get_config(0).title[1][1]
end

function M.footer()
  return vim.api.nvim_win_get_config(0).footer[1][1]
end

-- All the float's words, with the line breaks taken out. Those beside the grid come last.
function M.text()
  local left, right = {}, {}
  for index, line in ipairs(editor.lines()) do
    local edge = vim.fn.matchend(line, ".*[│┐┤┘]")
    left[index], right[index] = line:sub(1, math.max(edge, 0)), line:sub(math.max(edge, 0) + 1)
  end
  return (table.concat(vim.list_extend(left, right), " "):gsub("%s+", " "))
end

function M.await_text(part)
  pcall(editor.await, part, function()
    return M.text():find(part, 1, true) ~= nil
  end)
  editor.contains(M.text(), part)
end

-- What a grid without a step's marks shows in each cell, from 1, with small digits as `(159)`.
function M.cells()
  local cells = {}
  for _, line in ipairs(editor.lines()) do
    for cell in (line:match("^ ?%d │(.*)│") or ""):gsub("│", " "):gmatch("%S+") do
      local plain = cell
      for digit, small in ipairs(SMALL_DIGITS) do
        plain = plain:gsub(small, tostring(digit))
      end
      plain = plain:gsub("(%d)₋(%d)", function(first, last)
        return ("123456789"):sub(tonumber(first) or 0, tonumber(last))
      end)
      table.insert(cells, plain == cell and cell or "(" .. plain .. ")")
    end
  end
  return cells
end

-- The board that the server last sent.
function M.board()
  return assert(require("sudoku.board").focused(), "the board is not open").door.board
end

-- The characters on the screen that a highlight group colours, without the blanks.
function M.painted(group)
  local function colours(colour)
    vim.api.nvim_set_hl(0, group, { bg = colour, ctermbg = colour, fg = colour, ctermfg = colour })
    vim.cmd("redraw!")
    local cells = {}
    for at = 0, vim.o.lines * vim.o.columns - 1 do
      local row, column = math.floor(at / vim.o.columns) + 1, at % vim.o.columns + 1
      table.insert(cells, { vim.fn.screenattr(row, column), vim.fn.screenstring(row, column) })
    end
    return cells
  end
  colours(100) -- 0.11 lays a new float over the screen only at its second redraw
  local before, text = colours(101), ""
  for at, cell in ipairs(colours(102)) do
    text = text .. (cell[1] ~= before[at][1] and vim.trim(cell[2]) or "")
  end
  return text
end

function M.go_to(cell)
  local from = M.board().selected
  local down, right = math.floor(cell / 9) - math.floor(from / 9), cell % 9 - from % 9
  editor.type(("j"):rep(down) .. ("k"):rep(-down) .. ("l"):rep(right) .. ("h"):rep(-right))
end

-- Runs a command in the file's buffer, as another plugin would.
function M.under(file, command)
  vim.api.nvim_buf_call(file, function()
    vim.cmd(command)
  end)
end

function M.kill_server()
  local client = vim.lsp.get_clients({ name = "sudoku" })[1]
  client:stop(true)
  editor.await("the server's end", function()
    return vim.lsp.get_client_by_id(client.id) == nil
  end)
end

function M.resize(columns, lines)
  vim.o.columns, vim.o.lines = columns, lines
  vim.cmd("doautocmd VimResized")
  vim.wait(20)
end

-- Fails if any of the float is off the screen, or on another page.
function M.assert_all_in_view()
  editor.await_on_screen(M.title())
  local screen = table.concat(editor.screen(), "\n")
  for _, line in ipairs(editor.lines()) do
    editor.contains(screen, line)
  end
  editor.contains(screen, M.footer())
  assert(not M.footer():find("%(%d+/%d+%)"), screen)
end

return M
