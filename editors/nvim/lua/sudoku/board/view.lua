--- The floating window: it draws the board, and passes on keys, clicks and pastes in order.
local bindings = require("sudoku.board.keys")
local chunks = require("sudoku.board.chunks")
local events = require("sudoku.events")
local file = require("sudoku.file")
local frame = require("sudoku.board.frame")
local layout = require("sudoku.board.layout")
local notify = require("sudoku.notify")
local path = require("sudoku.path")
local pointer = require("sudoku.board.pointer")
local say = require("sudoku.words").say
local watch = require("sudoku.watch")
local window = require("sudoku.window")

---@class sudoku.View
---@field door sudoku.Door
---@field buf integer
---@field win integer
---@field page integer of the caption
---@field spots sudoku.Spot[]
---@field private origin integer the window that it was opened from
---@field private queue (sudoku.Action|false)[]
---@field private parts table<integer, sudoku.Mark[]?> the marks of the help's stages that have been shown
---@field private drawn? { board: sudoku.Board, cursor: integer[] }
local View = {}
View.__index = View

---@private
---@return boolean
function View:is_open()
  return vim.api.nvim_win_is_valid(self.win) and vim.api.nvim_buf_is_loaded(self.door.buf) and vim.v.exiting == vim.NIL
end

function View:close()
  window.close(self.win)
end

function View:draw()
  local board, columns, rows = self.door.board, window.room()
  local stage = board.help and board.help.stage or 0
  self.page = self.drawn and self.drawn.board == board and self.page or 0
  self.parts = stage > 0 and self.parts or {}
  self.parts[stage] = board.help and board.help.marks
  local drawn = layout.of(board, self.parts[stage - 1], columns, rows, self.page)
  self.spots = chunks.fill(self.buf, drawn.lines)
  vim.api.nvim_win_set_config(self.win, {
    relative = "editor",
    row = math.max(math.floor((rows - drawn.reach) / 2), 0),
    col = math.floor((columns - drawn.width) / 2),
    width = drawn.width,
    height = math.min(math.max(#drawn.lines, 1), rows),
    title = frame.title(self.door.buf, board, drawn.width),
    title_pos = "center",
    footer = frame.footer(board, drawn.width, drawn.paging),
    footer_pos = "center",
  })
  local line, column = pointer.middle_of(self.spots, board.selected)
  vim.api.nvim_win_call(self.win, function()
    vim.fn.winrestview({ topline = 1, leftcol = 0 }) -- a smaller screen may have left it scrolled
    vim.fn.cursor(line, math.max(vim.fn.virtcol2col(self.win, line, column), 1))
  end)
  self.drawn = { board = board, cursor = vim.api.nvim_win_get_cursor(self.win) }
  -- The file's cursor is to be on this board when the float closes.
  if board.line and vim.fn.winbufnr(self.origin) == self.door.buf then
    local kept = vim.api.nvim_win_get_cursor(self.origin)[2]
    vim.api.nvim_win_set_cursor(self.origin, { math.min(board.line + 1, vim.fn.line("$", self.origin)), kept })
  end
end

--- After a motion of Neovim's own, the cell that the cursor has come to.
---@private
---@return sudoku.Move?
function View:stray_move()
  if self.drawn and self:is_open() and not vim.deep_equal(vim.api.nvim_win_get_cursor(self.win), self.drawn.cursor) then
    local column = vim.fn.virtcol(".", false, self.win) --[[@as integer]]
    local cell = pointer.nearest(self.spots, vim.fn.line(".", self.win), column)
    return cell and { kind = "select", cell = cell }
  end
end

---@private
---@param action sudoku.Action|false
function View:perform(action)
  for _, step in ipairs({ self:stray_move() or false, action, self.door.catch_up }) do
    if step and self:is_open() then
      if type(step) == "table" then
        self.door:play(step)
      else
        step(self.door, self)
      end
    end
  end
  if self:is_open() then
    self:draw()
  elseif vim.api.nvim_win_is_valid(self.win) and vim.v.exiting == vim.NIL then
    self:close()
    notify.in_passing(say("board-closed"))
  end
end

--- Runs an action, then draws the board as it now is. Keys wait meanwhile in Neovim's own queue, but pastes
--- and events get in while the server is awaited, and wait here.
---@param action? sudoku.Action
function View:run(action)
  table.insert(self.queue, action or false)
  local is_first = #self.queue == 1
  while is_first and #self.queue > 0 do
    local ok, failure = pcall(self.perform, self, self.queue[1])
    self.queue = ok and vim.list_slice(self.queue, 2) or {}
    assert(ok, failure)
  end
end

---@private
---@param group integer
function View:follow_file(group)
  local buf, is_watching = self.door.buf, false
  local draw_soon = vim.schedule_wrap(function()
    self:run()
  end)
  local function on_change()
    draw_soon()
    return not self:is_open()
  end
  local function on_detach()
    is_watching = false
  end
  local function follow_text()
    is_watching = is_watching
      or vim.api.nvim_buf_attach(buf, false, { on_lines = on_change, on_reload = on_change, on_detach = on_detach })
    draw_soon()
  end
  follow_text()
  events.on(buf, "BufReadPost", "Follow the text again after :edit", follow_text, group)
  events.on(buf, { "BufUnload", "BufWritePost", "BufFilePost", "LspAttach", "LspDetach" }, "Draw", draw_soon, group)
  events.on(self.buf, "BufReadCmd", "Draw in place of :edit", draw_soon, group)
  events.on(nil, { "VimResized", "DirChanged" }, "Fit the board and its title", draw_soon, group)
  vim.api.nvim_create_autocmd("User", { group = group, pattern = "SudokuStatus", callback = draw_soon })
  events.on(self.buf, "FocusGained", "Look for the game's writes, and another editor's marks", function()
    watch.look_soon(buf)
    self:run(function(door)
      door:read()
    end)
  end, group)
end

--- With a name and 'acwrite', :write reaches BufWriteCmd.
---@private
---@param group integer
function View:pass_on_writes(group)
  local name = "sudoku-board://" .. self.buf
  local function take_name()
    vim.api.nvim_buf_set_name(self.buf, name)
    vim.bo[self.buf].buftype, vim.bo[self.buf].filetype = "acwrite", "sudokuboard"
  end
  local function refuse(door)
    if vim.api.nvim_buf_get_name(self.buf) ~= name then
      take_name()
    end
    door.board.message = say("board-other-name")
  end
  take_name()
  events.on(self.buf, "BufWriteCmd", "Save the file", function(event)
    self:run(path.is_same(event.match, name) and file.save_for_game or refuse)
  end, group)
  events.on(self.buf, "BufFilePost", "Refuse a new name", function()
    vim.schedule_wrap(self.run)(self, refuse)
  end, group)
end

---@private
---@param group integer
function View:take_input(group)
  for _, binding in ipairs(bindings) do
    for _, key in ipairs(binding.keys) do
      vim.keymap.set("n", key, function()
        self:run(binding.action)
      end, { buffer = self.buf, nowait = true, desc = say(binding.word) })
    end
  end
  pointer.map_clicks(self)
  events.on(self.buf, "CursorMoved", "Select the nearest cell", function()
    return self:stray_move() and self:run()
  end, group)

  local paste, text = vim.paste, ""
  ---@diagnostic disable-next-line: duplicate-set-field (nothing else sees a paste from the terminal)
  vim.paste = function(lines, phase)
    -- While a key saves the file, that is the current buffer.
    if vim.api.nvim_get_current_buf() ~= self.buf and #self.queue == 0 or vim.fn.mode() ~= "n" then
      return paste(lines, phase)
    end
    text = (phase > 1 and text or "") .. table.concat(lines, "\n")
    if phase == -1 or phase == 3 then
      self:run({ kind = "paste", text = text })
    end
    return true
  end
  events.on(self.buf, "BufWipeout", "Stop listening", function()
    vim.paste = paste
    vim.api.nvim_del_augroup_by_id(group)
  end, group)
end

---@param door sudoku.Door
---@return sudoku.View
function View.open(door)
  local origin, win, buf = vim.api.nvim_get_current_win(), window.open({}, true, {})
  vim.wo[win][0].wrap, vim.bo[buf].undolevels = false, -1
  local fields = { door = door, buf = buf, win = win, origin = origin, queue = {}, parts = {}, spots = {}, page = 0 }
  local view, group = setmetatable(fields, View), vim.api.nvim_create_augroup("sudoku.board." .. buf, {})
  view:take_input(group)
  view:pass_on_writes(group)
  view:follow_file(group)
  local function close_if_left()
    -- A page or a picker floats over it, and comes back.
    if vim.fn.win_gettype() ~= "popup" and vim.fn.getcmdwintype() == "" then
      view:close()
    end
  end
  events.on(nil, "WinLeave", "Close the board when it is left", vim.schedule_wrap(close_if_left), group)
  return view
end

return View
