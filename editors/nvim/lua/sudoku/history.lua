--- Remembers the versions of a buffer's file: the one on disk, and those whose changes the buffer may lack.

--- The changes from `base` to `text`, which belong in the buffer.
---@class sudoku.Progress
---@field text string
---@field base? string
---@field step? integer the undo step that brought them in; none if they vanished from the file
---@field is_told? boolean

---@class sudoku.History
---@field buf integer
---@field path string
---@field bytes? string the file as last seen; nil if that is not known
---@field text? string the same as text, which is the base of a merge
---@field origin? string the last text from another writer, before our saves
---@field progress sudoku.Progress[] oldest first
---@field declined? string bytes on disk that the user chose not to merge yet
---@field is_busy? boolean
---@field private stamp? string the file's time when Neovim last read or wrote it
local History = {}
History.__index = History

---@type table<integer, sudoku.History?>
local histories = {}

---@param path string
---@return string? bytes nil if there is no file to read
local function read(path)
  local stat = vim.uv.fs_stat(path)
  local file = stat and stat.type == "file" and io.open(path, "rb")
  if file then
    local bytes = file:read("*a")
    file:close()
    return bytes
  end
end

---@param path string
---@return string?
local function stamp_of(path)
  local stat = vim.uv.fs_stat(path)
  return stat and ("%d.%d"):format(stat.mtime.sec, stat.mtime.nsec)
end

--- A buffer that is renamed starts afresh.
---@param buf integer
---@return sudoku.History
function History.of(buf)
  local path, self = vim.api.nvim_buf_get_name(buf), histories[buf]
  if not self or self.path ~= path then
    self = setmetatable({ buf = buf, path = path, progress = {}, bytes = read(path), stamp = stamp_of(path) }, History)
    histories[buf] = self
  end
  return self
end

---@param buf integer
function History.forget(buf)
  histories[buf] = nil
end

---@return string
function History:buffer_text()
  local text = table.concat(vim.api.nvim_buf_get_lines(self.buf, 0, -1, true), "\n")
  return text == "" and "" or text .. "\n"
end

--- The file's bytes, if they are not those last seen. The game's writes keep the size, and may keep the time.
---@return string?
function History:unseen_bytes()
  local bytes = read(self.path)
  return bytes ~= self.bytes and bytes or nil
end

--- Whether Neovim would put its own question before a write.
---@return boolean
function History:is_time_changed()
  return stamp_of(self.path) ~= self.stamp
end

--- Whether Neovim would read the file again. It warns instead of a file that is gone, or new.
---@return boolean
function History:can_reload()
  return self.stamp ~= nil and stamp_of(self.path) ~= nil
end

--- The latest undo step in effect. After `:earlier`, changenr() may name one on another branch.
---@return integer
function History:undo_step()
  local step = 0
  for _, entry in ipairs(vim.fn.undotree(self.buf).entries) do
    if entry.curhead then
      break
    end
    step = entry.seq
  end
  return step
end

--- The game may write between Neovim's read or write and this one. Then the bytes stay unknown.
---@private
---@param text string
function History:note_disk(text)
  local stamp, bytes, options = stamp_of(self.path), read(self.path), vim.bo[self.buf]
  -- The usual case goes first, since patterns are slow on a large file.
  local is_same = bytes == table.concat(vim.api.nvim_buf_get_lines(self.buf, 0, -1, true), "\r\n") .. "\r\n"
  -- Bytes in another encoding cannot be compared with the text, and are trusted.
  if bytes and not (is_same or options.bomb or options.binary or bytes:find("[%z\128-\255]")) then
    local lines = bytes:gsub("\r\n?", "\n")
    if lines ~= text and lines .. "\n" ~= text and lines ~= text .. "\n" then
      stamp, bytes = nil, nil
    end
  end
  self.stamp, self.bytes = stamp, bytes
end

--- Whether we saved changes that a running game does not know of.
---@return boolean
function History:has_saves()
  return self.text ~= self.origin
end

--- Another writer's text is now part of the buffer.
---@param text string
---@param ours? string the buffer before that, if it had unsaved changes
function History:took(text, ours)
  if self.text and text ~= self.text then
    if self:has_saves() then
      -- A buffer that lacks some progress would seem to have cleared it.
      table.insert(self.progress, { text = #self:missing() == 0 and ours or self.text, base = self.origin })
    end
    -- Against `origin`, since taking this again must not clear what we saved in between.
    table.insert(self.progress, { text = text, base = self.origin, step = self:undo_step() })
  end
  if text ~= self.text then
    self.text, self.origin = text, text
  end
end

function History:loaded()
  local text = self:buffer_text()
  self:note_disk(text)
  self:took(text)
end

function History:saved()
  self.text = self:buffer_text()
  self:note_disk(self.text)
end

---@param progress sudoku.Progress
function History:drop(progress)
  self.progress = vim.tbl_filter(function(other)
    return other ~= progress
  end, self.progress)
end

--- The progress that vanished from the file, or whose undo step is taken back.
---@return sudoku.Progress[]
function History:missing()
  if #self.progress == 0 then
    return {}
  end
  local tree, is_applied = vim.fn.undotree(self.buf), {}
  ---@param entries vim.fn.undotree.entry[]
  ---@param is_current boolean
  local function walk(entries, is_current)
    for _, entry in ipairs(entries) do
      is_current = is_current and not entry.curhead
      is_applied[entry.seq] = is_current
      walk(entry.alt or {}, false)
    end
  end
  walk(tree.entries, true)

  local missing = {}
  for _, progress in ipairs(self.progress) do
    if progress.step and is_applied[progress.step] then
      progress.is_told = nil
    elseif not progress.step or is_applied[progress.step] == false or progress.is_told then
      table.insert(missing, progress)
    else
      self:drop(progress) -- its step has left the undo history, so nothing can take it back
    end
  end
  return missing
end

return History
