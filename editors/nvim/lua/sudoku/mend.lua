--- Asks the server what a buffer's recorded edits mean, and applies the answer in their undo step.
local notify = require("sudoku.notify")
local say = require("sudoku.words").say
local server = require("sudoku.server")

--- How long keys wait for the server. After that they go in as text, to be mended when it answers.
local PATIENCE_MS = 3000

---@class sudoku.Mender
---@field journal sudoku.Journal
---@field is_overdue? boolean the server has kept the keys waiting too long
---@field private on_late_answer fun()
---@field private call? sudoku.Call
---@field private cursors? lsp.Position[] those that the call was sent with
---@field private is_busy? boolean
local Mender = {}
Mender.__index = Mender

---@param journal sudoku.Journal
---@param on_late_answer fun()
---@return sudoku.Mender
function Mender.new(journal, on_late_answer)
  return setmetatable({ journal = journal, on_late_answer = on_late_answer }, Mender)
end

--- Makes the edits in the buffer's last undo step, and leaves that open or closed as it was.
---@param buf integer
---@param edits lsp.TextEdit[]
local function edit_in_last_undo_step(buf, edits)
  vim.api.nvim_buf_call(buf, function()
    local is_closed = vim.fn.undotree().synced == 1
    if is_closed then
      vim.cmd("silent! undojoin")
    end
    vim.lsp.util.apply_text_edits(edits, buf, "utf-8")
    if is_closed then
      vim.cmd("let &l:undolevels = &l:undolevels")
    end
  end)
end

---@private
---@param answer { edits: lsp.TextEdit[], cursors: lsp.Position[], message?: string }
function Mender:apply(answer)
  local buf = self.journal.buf
  if #answer.edits > 0 then
    self.journal:as_plain_text(edit_in_last_undo_step, buf, answer.edits)
  end
  for index, win in ipairs(vim.fn.win_findbuf(buf)) do
    local cursor = answer.cursors[index]
    if cursor.line < vim.api.nvim_buf_line_count(buf) and not vim.deep_equal(cursor, server.cursor(win)) then
      vim.api.nvim_win_set_cursor(win, { cursor.line + 1, cursor.character })
    end
  end
  if answer.message then
    notify.in_passing(answer.message)
  end
end

--- Does what can be done without waiting.
---@private
---@return boolean is_settled
function Mender:advance()
  local journal, call, buf = self.journal, self.call, self.journal.buf
  journal:end_step()
  local client = #journal.steps > 0 and server.client(buf)
  if #journal.steps > 0 and (call and not call:is_over() or not client and server.is_starting(buf)) then
    return false
  elseif client then
    local cursors = vim.tbl_map(server.cursor, vim.fn.win_findbuf(buf))
    if not (call and call.client == client and call:is_current() and vim.deep_equal(cursors, self.cursors)) then
      self.cursors = cursors
      self.call = server.call(buf, "sudoku/mend", { steps = journal.steps, cursors = cursors }, function()
        if not self.is_busy then
          self.on_late_answer()
        end
      end)
      return false
    elseif call.answer and vim.bo[buf].modifiable then
      self:apply(call.answer)
    end
  end
  journal.steps, self.call = {}, nil
  return true
end

--- Waits for the server, so that keys typed meanwhile stay in Neovim's own queue and meet a mended line.
---@param insist? boolean wait even for a server that is overdue
---@return boolean is_settled
function Mender:settle(insist)
  if self.is_busy then
    return false
  end
  local function advance()
    return self:advance()
  end
  self.is_busy = true
  local ok, is_settled = pcall(function()
    return advance() or (insist or not self.is_overdue) and vim.wait(PATIENCE_MS, advance, 5)
  end)
  self.is_busy = false
  if not ok then
    self.journal.steps, self.call = {}, nil
    error(is_settled, 0)
  elseif not is_settled then
    if not self.is_overdue then
      notify.in_passing(say("server-slow"))
    end
    -- The next edit joins those that wait, so that no undo step ends on a broken line.
    vim.api.nvim_buf_call(self.journal.buf, function()
      vim.cmd("silent! undojoin")
    end)
  end
  self.is_overdue = not is_settled
  return is_settled
end

return Mender
