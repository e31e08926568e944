--- Opening the floating board. There is one at a time.
local Game = require("sudoku.board.game")
local View = require("sudoku.board.view")
local notify = require("sudoku.notify")
local server = require("sudoku.server")

local M = {}

---@type sudoku.View?
local view

---@param game sudoku.Game
local function show(game)
  if view then
    view:close()
  end
  view = View.open(game)
end

--- The view, if the cursor is in it.
---@return sudoku.View?
function M.focused()
  return view and view.buf == vim.api.nvim_get_current_buf() and view or nil
end

---@param buf integer
---@param line? integer from 0; nil means the cursor
---@return sudoku.View?
function M.open(buf, line)
  local client = server.await_client(buf)
  if not client then
    return
  end
  local position = line and { line = line, character = 0 }
    or vim.lsp.util.make_position_params(0, client.offset_encoding).position
  local game = Game.new(buf)
  if game:load({ position = position }) then
    show(game)
    return view
  end
end

--- Opens a board with its help begun.
---@param buf integer
---@param hint? { line: integer, cell: integer } a hinted digit to take back first; nil means the cursor's board
function M.open_steps(buf, hint)
  local opened = M.open(buf, hint and hint.line)
  if opened then
    opened:update(function(game)
      if hint and game.board.cells and game.board.cells[hint.cell + 1].kind == "hint" then
        game.cell = hint.cell
        game:play({ kind = "reveal", cell = hint.cell, digit = 0 })
        game:catch_up()
      end
      game:show_stage(0)
    end)
  end
end

--- Appends a board, and opens it.
---@param buf integer
---@param difficulty? string without one, the board is empty
function M.open_new(buf, difficulty)
  local game = Game.new(buf)
  if not server.await_client(buf) then
    return
  elseif game:add_board(difficulty) then
    show(game)
  elseif game.message then
    notify.warn(game.message)
  end
end

return M
