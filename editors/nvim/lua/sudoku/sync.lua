--- Reports a file's events to the server, which keeps its history, and does what the answers say.
local disk = require("sudoku.disk")
local edits = require("sudoku.edits")
local notices = require("sudoku.notices")
local say = require("sudoku.words").say
local server = require("sudoku.server")
local status = require("sudoku.status")
local typing = require("sudoku.typing")

--- How long a save or a quit waits for the server.
local SAVE_PATIENCE_MS = 5000
--- How soon a look is tried again, when the user is in the middle of something.
local RETRY_MS = 100
--- How often the file or the text may change under one event before it is given up.
local ATTEMPTS = 20

---@alias sudoku.Event "look"|"willSave"|"undo"|"savedForGame"|"applied"|{ change: table }

--- A request, and how things stood when it was sent.
---@class sudoku.SyncCall: sudoku.Call
---@field event sudoku.Event
---@field dirty boolean
---@field bytes? string
---@field answer? { edits: lsp.TextEdit[], reload: boolean, game?: sudoku.Running, notices: sudoku.Notice[] }

---@class sudoku.Sync
---@field buf integer
---@field is_renamed? boolean the text is not from this file
---@field private known? string the file's bytes that the text or the server has seen
---@field private held? string those that the text last read, wrote or merged
---@field private step integer the undo step that was in effect at the last request
---@field private call? sudoku.SyncCall there is one at a time
---@field private wants_look? boolean
---@field private is_blocking? boolean
---@field private is_scheduled? boolean
---@field private is_stalled? boolean the open call has outlasted a wait
---@field private reloaded? integer the text that the last reload left
local Sync = {}
Sync.__index = Sync

---@type table<integer, sudoku.Sync?>
local syncs = {}

---@param buf integer
---@return sudoku.Sync
function Sync.of(buf)
  local self = syncs[buf]
  if not self then
    local bytes = disk.read(buf)
    self = setmetatable({ buf = buf, known = bytes, held = not vim.bo[buf].modified and bytes or nil, step = 0 }, Sync)
    syncs[buf] = self
  end
  return self
end

---@param buf integer
---@return sudoku.Sync?
function Sync.find(buf)
  return syncs[buf]
end

---@param buf integer
function Sync.forget(buf)
  syncs[buf] = nil
  notices.forget(buf)
  status.clear(buf)
end

--- The buffer has just been read from its file, or written to it.
function Sync:note_file()
  self.known, self.is_renamed = disk.read(self.buf), false
  self.held = self.known
end

--- Whether a write would replace something that neither the text nor the server has seen.
---@return boolean
function Sync:is_file_unseen()
  local bytes = disk.read(self.buf)
  return bytes ~= nil and bytes ~= self.known
end

--- Whether an undo has taken back a step since this was last asked. Edits may have followed it.
---@private
---@return boolean
function Sync:take_undo()
  local last, is_kept = self.step, self.step == 0
  local entries = vim.fn.undotree(self.buf).entries
  self.step = 0
  for _, entry in ipairs(entries) do
    if entry.curhead then
      break
    end
    self.step, is_kept = entry.seq, is_kept or entry.seq == last
  end
  return not is_kept and #entries > 0
end

---@private
---@return boolean
function Sync:is_dirty()
  return vim.bo[self.buf].modified or self.is_renamed == true
end

---@private
---@param event sudoku.Event
function Sync:send(event)
  local dirty, bytes = self:is_dirty(), disk.read(self.buf)
  local params = { dirty = dirty, event = event, hasFile = bytes ~= nil and bytes == self.held and not self.is_renamed }
  self.call = server.call(self.buf, "sudoku/sync", params, function()
    self:advance_soon()
  end) --[[@as sudoku.SyncCall]]
  self.call.event, self.call.dirty, self.call.bytes = event, dirty, bytes
end

--- Does what the answer to the open call says.
---@private
---@return sudoku.Event? next
---@return string? failure
function Sync:conclude()
  local buf, call = self.buf, assert(self.call, "no call is open")
  local answer = call.answer
  self.call, self.is_stalled = nil, false
  if not answer then
    return nil, call.failure or say("server-stopped")
  end
  local is_current = call:is_current() and self:is_dirty() == call.dirty
  status.set(buf, "game", answer.game)
  for _, notice in ipairs(answer.notices) do
    notices.add(buf, notice)
  end

  if #answer.edits > 0 then
    if not is_current then
      return call.event
    elseif not vim.bo[buf].modifiable then
      return nil, say("edit-unmodifiable")
    end
    edits.apply(buf, answer.edits)
    self:take_undo()
    self.held = type(call.event) == "string" and call.bytes or self.held
    return "applied"
  elseif answer.reload then
    -- With 'noautoread', Neovim asks before it reads a file that merely changed.
    local is_allowed = call.event ~= "look" or self.is_blocking or disk.is_autoread(buf)
    local is_in_vain = self.reloaded == call.tick and not self:is_file_unseen()
    if is_current and (is_in_vain or not is_allowed) then
      return nil
    elseif is_current then
      disk.reload(buf)
      self:note_file()
      self:take_undo()
      self.reloaded = vim.b[buf].changedtick
    end
    return call.event == "willSave" and "willSave" or "look"
  elseif is_current then
    local is_accounted_for = (call.dirty or call.bytes == self.known) and not self.is_renamed
    self.known = call.bytes
    if is_accounted_for and not self.is_blocking and call.bytes and not self:is_file_unseen() then
      disk.mark_as_read(buf)
    end
  end
end

--- Waiting for the server lets callbacks in, and a command must find the text as it left it.
---@private
---@return boolean
function Sync:is_at_rest()
  return vim.list_contains({ "n", "i", "R", "t", "nt" }, vim.fn.mode(true))
    and vim.fn.getcmdwintype() == ""
    and not self.is_blocking
    and server.waits == 0
    and typing.is_settled(self.buf)
end

--- Takes the next step that holds up no key.
---@private
function Sync:advance()
  local buf = self.buf
  if syncs[buf] ~= self or not vim.api.nvim_buf_is_loaded(buf) or vim.v.exiting ~= vim.NIL then
    return
  elseif not self:is_at_rest() then
    return self:advance_soon(RETRY_MS)
  elseif self.call and not self.call:is_over() then
    return
  end
  local event = self.call and self:conclude()
  if vim.api.nvim_buf_get_name(buf) == "" or not server.client(buf) then
    return status.set(buf, "game", nil)
  end
  event = event or self:take_undo() and "undo" or self.wants_look and "look" or nil
  if event then
    self.wants_look = self.wants_look and event ~= "look"
    -- A save that stopped waiting has gone ahead.
    self:send(event == "willSave" and "look" or event)
  end
end

---@param delay? integer
function Sync:advance_soon(delay)
  if not self.is_scheduled then
    self.is_scheduled = true
    vim.defer_fn(function()
      self.is_scheduled = false
      self:advance()
    end, delay or 0)
  end
end

function Sync:look_soon()
  self.wants_look = true
  self:advance_soon()
end

--- Sees the open call through, with those that follow from it.
---@private
---@param patience? integer
---@return string? failure
function Sync:finish(patience)
  for _ = 1, ATTEMPTS do
    local call = self.call
    if not call then
      return nil
    end
    local delay = call:await(patience)
    if not call:is_over() then
      self.is_stalled = true
      return delay
    end
    local event, failure = self:conclude()
    if not event then
      return failure
    end
    self:send(event)
  end
  return say("sync-restless")
end

--- Reports an event, and waits until all that follows from it is done.
---@param event sudoku.Event
---@return string? failure
function Sync:report(event)
  if self.is_blocking or not server.client(self.buf) then
    return say(self.is_blocking and "sync-restless" or "server-not-running")
  end
  local patience = type(event) == "string" and SAVE_PATIENCE_MS or nil
  self.is_blocking = true
  local ok, result = pcall(function()
    local failure = self:finish(patience)
    if not self.call and self:take_undo() then
      self:send("undo")
      failure = self:finish(patience)
    end
    if self.call then
      return failure
    end
    self:send(event)
    return self:finish(patience)
  end)
  self.is_blocking = false
  assert(ok, result)
  return result
end

--- Has the server merge in whatever the write would replace. Ends on a look at the disk, since the game
--- may write meanwhile.
---@return string? refusal why the buffer must not be written
function Sync:prepare_write()
  server.start(self.buf)
  for _ = 1, ATTEMPTS do
    local failure = self:report("willSave")
    if not self:is_file_unseen() then
      return nil
    elseif failure and self:is_dirty() then
      return say("save-unmerged", { reason = failure })
    elseif failure then
      disk.reload(self.buf)
    end
  end
  return say("save-unmerged", { reason = say("sync-restless") })
end

--- Returns once the server has recorded the file, or at once if it is stalled.
function Sync:record()
  if self.is_stalled then
    return self:look_soon()
  end
  self:report("look")
end

return Sync
