--- Records every edit of a buffer, however it was made, as the steps that `sudoku/mend` takes.
--- Neovim tells where an edit was, but not what it removed, and the buffer may be half changed when it
--- does. So a step's texts are read when it ends, from the buffer and from a copy of the old lines.
local Splices = require("sudoku.splices")

---@alias sudoku.Change { start: lsp.Position, removed: string, inserted: string, from?: lsp.Position }
--- Where the cursor stood before a key, or where its selection was begun.
---@alias sudoku.Origin { line: integer, character: integer, is_selection: boolean }

---@class sudoku.OpenStep
---@field first integer lines above the edits
---@field tail integer lines below them
---@field splices sudoku.Splices
---@field undo_number? integer
---@field origin? sudoku.Origin
---@field is_plain? boolean

---@class sudoku.Journal
---@field buf integer
---@field steps sudoku.Change[][] oldest first
---@field origin? sudoku.Origin of the latest key
---@field is_closed? boolean
---@field private lines string[] the text before the open step
---@field private open? sudoku.OpenStep
---@field private is_muted? boolean
local Journal = {}
Journal.__index = Journal

---@param lines string[]
---@param first integer from 1
---@param last integer
---@return string
local function text_of(lines, first, last)
  return last < first and "" or table.concat(lines, "\n", first, last) .. "\n"
end

---@param text string
---@param at integer an offset, from 0
---@return boolean
local function is_inside_character(text, at)
  local byte = text:byte(at + 1) or 0
  return byte >= 0x80 and byte < 0xC0
end

--- `:s`, setline() and a paste in Replace mode rewrite more than they change.
---@param removed string
---@param inserted string
---@return integer skipped
---@return string removed
---@return string inserted
local function narrowed(removed, inserted)
  local line_end = removed:find("\n", 1, true)
  local is_in_line = not line_end or line_end == #removed and vim.startswith(vim.fn.mode(), "R")
  if #removed ~= #inserted or removed == inserted or not is_in_line then
    return 0, removed, inserted
  end
  local first, last = 1, #removed
  while removed:byte(first) == inserted:byte(first) do
    first = first + 1
  end
  while removed:byte(last) == inserted:byte(last) do
    last = last - 1
  end
  if is_inside_character(removed, first - 1) or is_inside_character(removed, last) then
    return 0, removed, inserted
  end
  return first - 1, removed:sub(first, last), inserted:sub(first, last)
end

--- The changes from the first to the last, each placed in the text that the earlier ones left.
---@param splices sudoku.Splice[]
---@param old string
---@param new string
---@param row integer where both texts start
---@param offset integer the same, in bytes
---@return sudoku.Change[]? changes nil if the splices do not lead from one text to the other
local function changes_between(splices, old, new, row, offset)
  local changes, read, growth, line_start = {}, 0, 0, 0
  for index, splice in ipairs(splices) do
    local from = splice.from - offset
    local at = from + growth
    if from < read or old:sub(read + 1, from) ~= new:sub(read + growth + 1, at) then
      return nil
    end
    local skipped, removed, inserted = narrowed(old:sub(from + 1, from + splice.old), new:sub(at + 1, at + splice.new))
    local line_end = new:find("\n", line_start + 1, true)
    while line_end and line_end <= at do
      row, line_start, line_end = row + 1, line_end, new:find("\n", line_end + 1, true)
    end
    changes[index] =
      { start = { line = row, character = at + skipped - line_start }, removed = removed, inserted = inserted }
    read, growth = from + splice.old, growth + splice.new - splice.old
  end
  return #changes > 0 and old:sub(read + 1) == new:sub(read + growth + 1) and changes or nil
end

--- Tells the server where each deletion began, so that it knows Backspace from Delete. A block begins in the
--- same column on every line. Text that replaces no selection is no key's, but a formatter's or a code action's.
---@param changes sudoku.Change[]
---@param origin sudoku.Origin
local function add_origin(changes, origin)
  for _, change in ipairs(changes) do
    local start, from =
      change.start, { line = #changes > 1 and change.start.line or origin.line, character = origin.character }
    local removed = vim.split(change.removed, "\n")
    local on_line, column =
      removed[from.line - start.line + 1], from.character - (from.line == start.line and start.character or 0)
    local is_within = on_line and change.removed ~= "" and column >= 0 and column <= #on_line
    change.from = is_within and (change.inserted == "" or origin.is_selection) and from or nil
  end
end

---@private
---@return integer
function Journal:undo_number()
  return self.buf == vim.api.nvim_get_current_buf() and vim.fn.changenr()
    or vim.api.nvim_buf_call(self.buf, vim.fn.changenr)
end

---@package
---@return sudoku.OpenStep
function Journal:open_step()
  self.open = self.open or { first = #self.lines, tail = #self.lines, splices = Splices.new(), origin = self.origin }
  local step = self.open --[[@as sudoku.OpenStep]]
  if not step.is_plain and step.undo_number ~= self:undo_number() then
    step.undo_number = self:undo_number()
    -- An edit opens an undo block before it changes the text. Undo and redo leave none open.
    step.is_plain = self.is_muted or vim.fn.undotree(self.buf).synced == 1
  end
  return step
end

---@package
function Journal:start_afresh()
  self.lines, self.steps, self.open = vim.api.nvim_buf_get_lines(self.buf, 0, -1, true), {}, nil
end

---@param buf integer
---@param on_edit fun() called while the text is locked
---@return sudoku.Journal
function Journal.attach(buf, on_edit)
  local self = setmetatable({ buf = buf }, Journal)
  self:start_afresh()
  vim.api.nvim_buf_attach(buf, false, {
    on_bytes = function(_, _, _, _, _, at, _, _, old, _, _, new)
      if not (self.is_closed or self:open_step().is_plain) then
        self:open_step().splices:add(at, old, new)
      end
      return self.is_closed
    end,
    on_lines = function(_, _, _, first, _, last)
      if self.is_closed then
        return true
      end
      local step = self:open_step()
      local count = vim.api.nvim_buf_line_count(buf)
      -- An emptied buffer has a line that no event accounts for.
      step.first = count == 1 and 0 or math.min(step.first, first)
      step.tail = count == 1 and 0 or math.max(math.min(step.tail, count - last), 0)
      if not step.is_plain then
        on_edit()
      end
    end,
    on_reload = function()
      self:start_afresh()
    end,
    on_detach = function()
      self:close()
    end,
  })
  return self
end

function Journal:close()
  self.is_closed, self.lines, self.steps, self.open = true, {}, {}, nil
end

---@return boolean
function Journal:is_empty()
  return not self.open and #self.steps == 0
end

--- Makes a step of the edits since the last one. Plain text, such as an undo, ends the record instead.
function Journal:end_step()
  local step, lines = self.open, self.lines
  if not step then
    return
  end
  self.open = nil
  local count = vim.api.nvim_buf_line_count(self.buf)
  local first = #lines == 1 and 0 or math.min(step.first, count)
  local tail = #lines == 1 and 0 or math.min(step.tail, count - first, #lines - first)
  local fresh = vim.api.nvim_buf_get_lines(self.buf, first, count - tail, true)

  local changes
  if not step.is_plain and step.undo_number == self:undo_number() then
    local old, new = text_of(lines, first + 1, #lines - tail), text_of(fresh, 1, #fresh)
    changes = changes_between(step.splices:list(), old, new, first, vim.api.nvim_buf_get_offset(self.buf, first))
  end
  if changes and step.origin then
    add_origin(changes, step.origin)
  end
  self.steps = changes and vim.list_extend(self.steps, { changes }) or {}

  if count == #lines then
    for index, line in ipairs(fresh) do
      lines[first + index] = line
    end
  else
    self.lines = vim.list_extend(vim.list_extend(vim.list_slice(lines, 1, first), fresh), lines, #lines - tail + 1)
  end
end

--- Runs `change` off the record, and forgets the steps before it.
---@param change function
---@param ... any its arguments
function Journal:as_plain_text(change, ...)
  self:end_step()
  self.is_muted = true
  local ok, failure = pcall(change, ...)
  self.is_muted, self.steps = false, {}
  self:end_step()
  assert(ok, failure)
end

return Journal
