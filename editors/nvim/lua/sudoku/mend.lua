--- Asks the server what a buffer's recorded edits mean, and applies the answer in their undo step.
local notify = require("sudoku.notify")
local say = require("sudoku.language").say
local server = require("sudoku.server")

--- How long keys wait for the server. After that they go in as text, to be mended when it answers.
local PATIENCE_MS = 3000
local MANY_EDITS = 500

---@class sudoku.Mended
---@field edits lsp.TextEdit[]
---@field cursors lsp.Position[]
---@field message? string

---@class sudoku.Question
---@field client vim.lsp.Client
---@field tick integer
---@field windows integer[]
---@field cursors lsp.Position[] one for each window
---@field is_answered? boolean
---@field answer? sudoku.Mended

---@class sudoku.Mender
---@field journal sudoku.Journal
---@field is_overdue? boolean the server has kept the keys waiting too long
---@field private on_late_answer fun()
---@field private question? sudoku.Question
---@field private is_busy? boolean
local Mender = {}
Mender.__index = Mender

---@param journal sudoku.Journal
---@param on_late_answer fun()
---@return sudoku.Mender
function Mender.new(journal, on_late_answer)
  return setmetatable({ journal = journal, on_late_answer = on_late_answer }, Mender)
end

---@param buf integer
---@param client vim.lsp.Client
---@return integer[] windows
---@return lsp.Position[] cursors
local function cursors_in(buf, client)
  local windows = vim.fn.win_findbuf(buf)
  return windows,
    vim.tbl_map(function(win)
      return vim.lsp.util.make_position_params(win, client.offset_encoding).position
    end, windows)
end

---@private
---@param client vim.lsp.Client
---@return sudoku.Question
function Mender:ask(client)
  local buf = self.journal.buf
  local steps = vim.tbl_map(function(step)
    return vim.tbl_map(function(change)
      local start = { line = change.row, character = vim.str_utfindex(change.prefix, client.offset_encoding) }
      return { start = start, removed = change.removed, inserted = change.inserted }
    end, step)
  end, self.journal.steps)
  local windows, cursors = cursors_in(buf, client)
  ---@type sudoku.Question
  local question = { client = client, tick = vim.b[buf].changedtick, windows = windows, cursors = cursors }
  local params = { textDocument = vim.lsp.util.make_text_document_params(buf), steps = steps, cursors = cursors }
  ---@diagnostic disable-next-line: param-type-mismatch (Neovim's types list only the standard methods)
  local is_sent = client:request("sudoku/mend", params, function(_, answer)
    question.is_answered, question.answer = true, answer
    if not self.is_busy then
      self.on_late_answer()
    end
  end, buf)
  question.is_answered = question.is_answered or not is_sent
  return question
end

--- Runs `change` in the current buffer's last undo step, and leaves that open or closed as it was.
---@param change fun()
local function in_last_undo_step(change)
  local is_closed = vim.fn.undotree().synced == 1
  if is_closed then
    vim.cmd("silent! undojoin")
  end
  change()
  if is_closed then
    vim.cmd("let &l:undolevels = &l:undolevels")
  end
end

--- Neovim's LSP client copies the list of all lines at each edit, so thousands would take minutes.
---@param edits lsp.TextEdit[] sorted
---@param buf integer
---@param encoding 'utf-8'|'utf-16'|'utf-32'
---@return lsp.TextEdit
local function as_one(edits, buf, encoding)
  local parts, from = {}, edits[1].range.start
  for _, edit in ipairs(edits) do
    local to = edit.range.start
    local kept = vim.api.nvim_buf_get_lines(buf, from.line, to.line + 1, false)
    kept[to.line - from.line + 1] = kept[to.line - from.line + 1] or ""
    kept[#kept] = kept[#kept]:sub(1, vim.str_byteindex(kept[#kept], encoding, to.character, false))
    kept[1] = kept[1]:sub(vim.str_byteindex(kept[1], encoding, from.character, false) + 1)
    table.insert(parts, table.concat(kept, "\n") .. edit.newText)
    from = edit.range["end"]
  end
  return { range = { start = edits[1].range.start, ["end"] = from }, newText = table.concat(parts) }
end

---@private
---@param question sudoku.Question
function Mender:apply(question)
  local buf, answer, encoding = self.journal.buf, question.answer, question.client.offset_encoding
  if not (answer and vim.bo[buf].modifiable) then
    return
  end
  if #answer.edits > 0 then
    local edits = #answer.edits > MANY_EDITS and { as_one(answer.edits, buf, encoding) } or answer.edits
    self.journal:as_plain_text(function()
      vim.api.nvim_buf_call(buf, function()
        in_last_undo_step(function()
          vim.lsp.util.apply_text_edits(edits, buf, encoding)
        end)
      end)
    end)
  end
  for index, win in ipairs(question.windows) do
    local position = answer.cursors[index]
    local line = vim.api.nvim_buf_get_lines(buf, position.line, position.line + 1, false)[1]
    local cursor = line and { position.line + 1, vim.str_byteindex(line, encoding, position.character, false) }
    if cursor and not vim.deep_equal(cursor, vim.api.nvim_win_get_cursor(win)) then
      vim.api.nvim_win_set_cursor(win, cursor)
    end
  end
  if answer.message then
    notify.in_passing(answer.message)
  end
end

---@private
---@param question sudoku.Question
---@return boolean
function Mender:is_current(question)
  local buf = self.journal.buf
  return vim.b[buf].changedtick == question.tick
    and vim.deep_equal({ cursors_in(buf, question.client) }, { question.windows, question.cursors })
end

--- Does what can be done without waiting.
---@private
---@return boolean is_settled
function Mender:advance()
  local journal, question = self.journal, self.question
  journal:end_step()
  local client = #journal.steps > 0 and server.client(journal.buf)
  if not client and #journal.steps > 0 and server.is_starting(journal.buf) then
    self.question = nil
    return false
  elseif client and not client:is_stopped() then
    if question and question.client == client and not question.is_answered then
      return false
    elseif not (question and question.client == client and self:is_current(question)) then
      self.question = self:ask(client)
      return false
    end
    self:apply(question)
  end
  journal.steps, self.question = {}, nil
  return true
end

---@private
---@param milliseconds integer
---@return boolean is_settled
function Mender:advance_for(milliseconds)
  local deadline = vim.uv.hrtime() / 1e6 + milliseconds
  while not self:advance() do
    local left, question = math.floor(deadline - vim.uv.hrtime() / 1e6), self.question
    local has_news = left > 0
      and vim.wait(left, function()
        if question then
          return question.is_answered or question.client:is_stopped()
        end
        return not server.is_starting(self.journal.buf)
      end, 5)
    if not has_news then
      return false
    end
  end
  return true
end

--- Waits for the server, so that keys typed meanwhile stay in Neovim's own queue and meet a mended line.
---@param insist? boolean wait even for a server that is overdue
---@return boolean is_settled
function Mender:settle(insist)
  if self.is_busy then
    return false
  end
  self.is_busy = true
  local ok, is_settled = pcall(self.advance_for, self, self.is_overdue and not insist and 0 or PATIENCE_MS)
  self.is_busy = false
  if not ok then
    self.journal.steps, self.question = {}, nil
    error(is_settled, 0)
  elseif not is_settled and not self.is_overdue then
    notify.in_passing(say("typing.slow"))
  end
  if not is_settled then
    -- The next edit joins those that wait, so that no undo step ends on a broken line.
    vim.api.nvim_buf_call(self.journal.buf, function()
      vim.cmd("silent! undojoin")
    end)
  end
  self.is_overdue = not is_settled
  return is_settled
end

return Mender
