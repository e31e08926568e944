--- The floating window: it draws a game, and passes on the keys.
local bindings = require("sudoku.board.keys")
local layout = require("sudoku.board.layout")

--- The float is placed as if it were this high, so that the grid stays put when a message comes.
local USUAL_HEIGHT = 21
local BORDER = 2

local namespace = vim.api.nvim_create_namespace("sudoku.board")

---@class sudoku.View
---@field game sudoku.Game
---@field buf integer
---@field page integer of the message
---@field private win integer
---@field private origin integer the window that it was opened from
---@field private group integer
---@field private places table<integer, sudoku.Place>
---@field private drawn_cursor? integer[]
---@field private is_busy? boolean
local View = {}
View.__index = View

---@param buf integer
---@param lines sudoku.Chunk[][]
local function fill(buf, lines)
  local texts, marks = {}, {}
  for row, chunks in ipairs(lines) do
    local text = ""
    for _, chunk in ipairs(chunks) do
      if chunk[2] and #chunk[2] > 0 then
        table.insert(marks, { row - 1, #text, { end_col = #text + #chunk[1], hl_group = chunk[2] } })
      end
      text = text .. chunk[1]
    end
    texts[row] = text
  end
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
  vim.bo[buf].modifiable = true
  vim.api.nvim_buf_set_lines(buf, 0, -1, true, texts)
  vim.bo[buf].modifiable, vim.bo[buf].modified = false, false
  for _, mark in ipairs(marks) do
    vim.api.nvim_buf_set_extmark(buf, namespace, unpack(mark))
  end
end

---@return boolean
function View:is_open()
  return vim.api.nvim_win_is_valid(self.win)
    and vim.api.nvim_win_get_buf(self.win) == self.buf
    and vim.api.nvim_buf_is_loaded(self.game.buf)
end

function View:close()
  if vim.api.nvim_win_is_valid(self.win) then
    vim.api.nvim_win_close(self.win, true)
  end
end

---@private
---@param place sudoku.Place
function View:put_cursor(place)
  ---@param column integer
  local function byte_at(column)
    return vim.fn.virtcol2col(self.win, place.line, column) - 1
  end
  local selection = { end_col = byte_at(place.column + 2), hl_group = "SudokuCursor", priority = 5000 }
  vim.api.nvim_buf_set_extmark(self.buf, namespace, place.line - 1, byte_at(place.column - 1), selection)
  vim.api.nvim_win_set_cursor(self.win, { place.line, byte_at(place.column) })
end

---@private
function View:draw()
  local free_rows = vim.o.lines - vim.o.cmdheight - BORDER
  local top = math.max(math.floor((free_rows - USUAL_HEIGHT) / 2), 0)
  local room, width = math.max(free_rows - top, 1), math.max(math.min(layout.WIDTH, vim.o.columns - BORDER), 1)
  local drawn = layout.of(self.game, room, self.page)
  fill(self.buf, drawn.lines)
  vim.api.nvim_win_set_config(self.win, {
    relative = "editor",
    row = top,
    col = math.floor((vim.o.columns - width - BORDER) / 2),
    width = width,
    height = math.min(math.max(#drawn.lines, 1), room),
    title = drawn.title,
    title_pos = "center",
    footer = drawn.footer,
    footer_pos = "center",
  })
  self.places = drawn.places
  if self.places[self.game.cell] then
    self:put_cursor(self.places[self.game.cell])
  end
  self.drawn_cursor = vim.api.nvim_win_get_cursor(self.win)
end

---@private
---@return boolean
function View:has_cursor_strayed()
  return not vim.deep_equal(vim.api.nvim_win_get_cursor(self.win), self.drawn_cursor)
end

--- After a click, or a motion of Neovim's own.
---@private
function View:select_nearest_cell()
  local line, column = vim.fn.line(".", self.win), vim.fn.virtcol(".", false, self.win)
  local least = math.huge
  for cell = 0, self.places[0] and 80 or -1 do
    local distance = math.abs(self.places[cell].line - line) + math.abs(self.places[cell].column - column)
    if distance < least then
      least, self.game.cell = distance, cell
    end
  end
end

--- Keeps the file's cursor on the board, so that it is there when the float closes.
---@private
function View:lead_file_cursor()
  local line, origin = self.game.board.line, self.origin
  if line and vim.api.nvim_win_is_valid(origin) and vim.api.nvim_win_get_buf(origin) == self.game.buf then
    local column = vim.api.nvim_win_get_cursor(origin)[2]
    vim.api.nvim_win_set_cursor(origin, { math.min(line + 1, vim.fn.line("$", origin)), column })
  end
end

--- Runs an action, then draws the board as it now is.
---@param action? fun(game: sudoku.Game, view: sudoku.View)
function View:update(action)
  -- Waiting for the server, to answer or to stop, lets callbacks in.
  if self.is_busy or vim.v.exiting ~= vim.NIL then
    return
  elseif not self:is_open() then
    return self:close()
  end
  self.is_busy = true
  local ok, failure = pcall(function()
    local message = self.game.message
    if self:has_cursor_strayed() then
      self:select_nearest_cell()
    end
    self.game:catch_up()
    if action then
      action(self.game, self)
    end
    if self:is_open() then
      self.game:catch_up()
    end
    if self:is_open() then
      self.page = message == self.game.message and self.page or 0
      self:lead_file_cursor()
      self:draw()
    end
  end)
  self.is_busy = false
  assert(ok, failure)
end

---@private
function View:listen()
  ---@param events string|string[]
  ---@param buf? integer
  ---@param callback fun()
  local function on(events, buf, callback)
    vim.api.nvim_create_autocmd(events, { group = self.group, buffer = buf, nested = true, callback = callback })
  end
  local update_soon = vim.schedule_wrap(function()
    self:update()
  end)
  local function on_change()
    update_soon()
    return not self:is_open()
  end
  vim.api.nvim_buf_attach(self.game.buf, false, { on_lines = on_change, on_reload = on_change })
  on({ "BufReadPost", "BufUnload", "BufWritePost" }, self.game.buf, update_soon)
  on("VimResized", nil, update_soon)
  on("CursorMoved", self.buf, function()
    if self:is_open() and self:has_cursor_strayed() then
      self:update()
    end
  end)
  on({ "FocusGained", "CursorHold" }, self.buf, function()
    require("sudoku.guard").check(self.game.buf)
  end)
  on("BufWriteCmd", self.buf, function()
    self:update(self.game.save)
  end)
  on("BufReadCmd", self.buf, update_soon)
  local function close_if_left()
    if not (self:is_open() and vim.api.nvim_get_current_win() == self.win) and vim.fn.getcmdwintype() == "" then
      self:close()
    end
  end
  on("BufLeave", self.buf, vim.schedule_wrap(close_if_left))
  on("BufWipeout", self.buf, function()
    vim.api.nvim_del_augroup_by_id(self.group)
  end)

  for _, binding in ipairs(bindings) do
    for _, key in ipairs(binding.keys) do
      vim.keymap.set("n", key, function()
        self:update(binding.run)
      end, { buffer = self.buf, nowait = true, desc = binding.desc })
    end
  end
end

---@param game sudoku.Game
---@return sudoku.View
function View.open(game)
  local buf, origin = vim.api.nvim_create_buf(false, true), vim.api.nvim_get_current_win()
  -- With a name and 'acwrite', :write reaches BufWriteCmd.
  vim.api.nvim_buf_set_name(buf, "sudoku-board://" .. buf)
  vim.bo[buf].buftype, vim.bo[buf].bufhidden, vim.bo[buf].undolevels = "acwrite", "wipe", -1
  local config = { relative = "editor", row = 0, col = 0, width = 1, height = 1, style = "minimal", border = "rounded" }
  local win = vim.api.nvim_open_win(buf, true, config)
  local options = vim.wo[win][0]
  options.wrap, options.scrolloff, options.sidescrolloff, options.winfixbuf = false, 0, 0, true
  vim.bo[buf].filetype = "sudokuboard"

  local group = vim.api.nvim_create_augroup("sudoku.board." .. buf, {})
  local fields = { game = game, buf = buf, win = win, origin = origin, group = group, places = {}, page = 0 }
  local view = setmetatable(fields, View)
  view:listen()
  view:update()
  return view
end

return View
