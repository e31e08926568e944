--- The floating window: it draws a game, and passes on the keys.
local bindings = require("sudoku.board.keys")
local chunks = require("sudoku.board.chunks")
local layout = require("sudoku.board.layout")
local notify = require("sudoku.notify")
local path = require("sudoku.path")
local reader = require("sudoku.reader")
local say = require("sudoku.language").say
local server = require("sudoku.server")

local BORDER = 2
--- Long enough for a restart that the user asked for to come first.
local REVIVAL_DELAY_MS = 1000
--- A server that keeps failing is left alone until the next key.
local REVIVALS = 3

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
---@field private reader? integer the window of a page that is read over it
---@field private revivals integer
---@field private is_reviving? boolean
local View = {}
View.__index = View

---@return boolean
function View:is_open()
  return vim.api.nvim_win_is_valid(self.win)
    and vim.api.nvim_win_get_buf(self.win) == self.buf
    and vim.api.nvim_buf_is_loaded(self.game.buf)
end

function View:close()
  for _, win in ipairs({ self.win, self.reader }) do
    if vim.api.nvim_win_is_valid(win) then
      vim.api.nvim_win_close(win, true)
    end
  end
end

--- Shows a page over the board.
---@param lines string[]
---@param top integer
---@param filetype? string
function View:read(lines, top, filetype)
  self.reader = reader.open(lines, top, filetype)
end

---@private
function View:draw()
  local rows, columns = math.max(vim.o.lines - vim.o.cmdheight - BORDER, 1), math.max(vim.o.columns - BORDER, 1)
  local drawn = layout.of(self.game, columns, rows, self.page)
  chunks.fill(self.buf, namespace, drawn.lines)
  vim.api.nvim_win_set_config(self.win, {
    relative = "editor",
    row = math.max(math.floor((rows - drawn.reach) / 2), 0),
    col = math.floor((columns - drawn.width) / 2),
    width = drawn.width,
    height = math.min(math.max(#drawn.lines, 1), rows),
    title = drawn.title,
    title_pos = "center",
    footer = drawn.footer,
    footer_pos = "center",
  })
  self.places = drawn.places
  local place = self.places[self.game.cell] or { line = 1, column = 1 }
  vim.api.nvim_win_call(self.win, function()
    -- A smaller screen may have left it scrolled.
    local column = math.max(vim.fn.virtcol2col(self.win, place.line, place.column) - 1, 0)
    vim.fn.winrestview({ topline = 1, leftcol = 0 })
    vim.api.nvim_win_set_cursor(self.win, { place.line, column })
  end)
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

--- Neovim does not start a server again after a crash.
---@private
function View:revive_server_soon()
  if self.is_reviving or self.revivals >= REVIVALS then
    return
  end
  self.is_reviving, self.revivals = true, self.revivals + 1
  vim.defer_fn(function()
    self.is_reviving = false
    if self:is_open() and self.game.is_paused then
      server.revive(self.game.buf)
      self:update()
    end
  end, REVIVAL_DELAY_MS)
end

--- Runs an action, then draws the board as it now is.
---@param action? fun(game: sudoku.Game, view: sudoku.View)
function View:update(action)
  -- Waiting for the server, to answer or to stop, lets callbacks in.
  if self.is_busy or vim.v.exiting ~= vim.NIL then
    return
  end
  local game = self.game
  self.is_busy = true
  local ok, failure = pcall(function()
    local message, stage = game.message, game.help and game.help.stage
    if self:is_open() then
      if self:has_cursor_strayed() then
        self:select_nearest_cell()
      end
      if action then
        -- A digit that is typed during a restart waits for it.
        server.revive(game.buf)
        server.await_start(game.buf)
      end
      game:catch_up()
    end
    if action and self:is_open() then
      action(game, self)
    end
    if self:is_open() then
      game:catch_up()
    end
    if self:is_open() then
      self.page = message == game.message and stage == (game.help and game.help.stage) and self.page or 0
      self:lead_file_cursor()
      self:draw()
      if game.is_paused then
        self:revive_server_soon()
      end
    end
  end)
  self.is_busy = false
  if not self:is_open() and vim.api.nvim_win_is_valid(self.win) then
    self:close()
    notify.in_passing(say("board.closed"))
  end
  assert(ok, failure)
end

---@private
function View:listen()
  ---@param events string|string[]
  ---@param buf? integer
  ---@param callback fun(event: vim.api.keyset.create_autocmd.callback_args)
  local function on(events, buf, callback)
    vim.api.nvim_create_autocmd(events, { group = self.group, buffer = buf, nested = true, callback = callback })
  end
  local update_soon = vim.schedule_wrap(function()
    self:update()
  end)
  local file, is_watching = self.game.buf, false
  local function on_change()
    update_soon()
    return not self:is_open()
  end
  local function on_detach()
    is_watching = false
  end
  local function watch_text()
    is_watching = is_watching
      or vim.api.nvim_buf_attach(file, false, { on_lines = on_change, on_reload = on_change, on_detach = on_detach })
  end
  watch_text()
  self.game.on_news = update_soon
  -- :edit ends the watch.
  on("BufReadPost", file, function()
    watch_text()
  end)
  on({ "BufReadPost", "BufUnload", "BufWritePost", "BufFilePost", "LspAttach", "LspDetach" }, file, update_soon)
  on({ "VimResized", "DirChanged" }, nil, update_soon)
  vim.api.nvim_create_autocmd("User", {
    group = self.group,
    pattern = "SudokuStatus",
    callback = function()
      update_soon()
    end,
  })
  on("CursorMoved", self.buf, function()
    if self:is_open() and self:has_cursor_strayed() then
      self:update()
    end
  end)
  on({ "FocusGained", "CursorHold" }, self.buf, function()
    require("sudoku.watch").look_soon(file)
    update_soon() -- another Neovim may have changed the marks
  end)

  local name = vim.api.nvim_buf_get_name(self.buf)
  local function refuse_other_name(game)
    game.message = say("board.other_name")
  end
  on("BufWriteCmd", self.buf, function(event)
    self:update(path.is_same(event.match, name) and self.game.save or refuse_other_name)
  end)
  on(
    "BufFilePost",
    self.buf,
    vim.schedule_wrap(function()
      if self:is_open() and vim.api.nvim_buf_get_name(self.buf) ~= name then
        vim.api.nvim_buf_set_name(self.buf, name)
        vim.bo[self.buf].filetype = "sudokuboard"
        self:update(refuse_other_name)
      end
    end)
  )
  on("BufReadCmd", self.buf, update_soon)
  local function close_if_left()
    local win = vim.api.nvim_get_current_win()
    if win ~= self.win and win ~= self.reader and vim.fn.getcmdwintype() == "" then
      self:close()
    end
  end
  on("WinLeave", nil, vim.schedule_wrap(close_if_left))
  on("BufWipeout", self.buf, function()
    self.game:forget_advice()
    vim.api.nvim_del_augroup_by_id(self.group)
  end)

  for _, binding in ipairs(bindings) do
    for _, key in ipairs(binding.keys) do
      vim.keymap.set("n", key, function()
        self:update(binding.run)
      end, { buffer = self.buf, nowait = true, desc = say(binding.desc) })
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
  fields.revivals = 0
  local view = setmetatable(fields, View)
  view:listen()
  view:update()
  return view
end

return View
