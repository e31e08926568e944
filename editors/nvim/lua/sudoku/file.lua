--- Keeps the buffer in step with the line ends and encoding of its file.
local Sync = require("sudoku.sync")
local disk = require("sudoku.disk")
local document = require("sudoku.document")
local events = require("sudoku.events")
local notify = require("sudoku.notify")
local say = require("sudoku.words").say
local server = require("sudoku.server")
local write = require("sudoku.write")

local M = {}

---@param buf integer
---@param pattern string a Vim pattern
---@return boolean
local function contains(buf, pattern)
  return vim.api.nvim_buf_call(buf, function()
    return vim.fn.search(pattern, "cnw")
  end) > 0
end

---@param buf integer
---@return boolean
local function is_empty(buf)
  return vim.deep_equal(vim.api.nvim_buf_get_lines(buf, 0, 2, false), { "" })
end

---@param buf integer
---@return boolean
local function has_nul(buf)
  return contains(buf, [[\%x00]])
end

--- Turns each ^M into the line end that it stands for. The protocol counts a lone CR as a line end
--- and Neovim does not, so until then the server's edits would land on the wrong board.
---@param buf integer
local function absorb_carriage_returns(buf)
  local lines = {}
  for _, line in ipairs(vim.api.nvim_buf_get_lines(buf, 0, -1, true)) do
    vim.list_extend(lines, vim.split((line:gsub("\r$", "")), "\r", { plain = true }))
  end
  local reopen = document.close(buf)
  vim.api.nvim_buf_set_lines(buf, 0, -1, true, lines)
  vim.bo[buf].fileformat = "dos"
  reopen()
end

--- Makes a change part of reading the file: it leaves no undo step and nothing to save.
---@param buf integer
---@param change fun(buf: integer)
local function as_read(buf, change)
  local options = vim.bo[buf]
  local modifiable, readonly, undolevels = options.modifiable, options.readonly, options.undolevels
  options.modifiable, options.readonly, options.undolevels = true, false, -1
  change(buf)
  options.modified = false
  options.modifiable, options.readonly, options.undolevels = modifiable, readonly, undolevels
end

--- Neovim knows UTF-16 only by its BOM. Without one it shows NULs, and the server must name the encoding.
---@param buf integer
local function reread_if_utf16(buf)
  server.call(buf, "sudoku/fileEncoding", {}, function(call)
    if (call.answer or ""):find("^utf%-16") and call:is_current() and not vim.bo[buf].modified and has_nul(buf) then
      vim.api.nvim_buf_call(buf, function()
        vim.cmd("edit ++enc=" .. call.answer)
      end)
    end
  end)
end

--- Settles the line ends of a buffer that was just read or created. The file is not touched.
---@param buf integer
function M.attach(buf)
  local options = vim.bo[buf]
  if options.modified or options.binary or options.buftype ~= "" then
    return
  elseif has_nul(buf) then
    if not vim.startswith(options.fileencoding, "utf-16") then
      reread_if_utf16(buf)
      events.on(buf, "LspAttach", "Ask for the encoding", function()
        vim.schedule_wrap(reread_if_utf16)(buf) -- 0.11 does not list the client yet
      end)
    end
  elseif contains(buf, [[\r]]) then
    as_read(buf, absorb_carriage_returns)
  elseif is_empty(buf) and vim.fn.getfsize(vim.api.nvim_buf_get_name(buf)) <= 0 then
    as_read(buf, function()
      options.fileformat, options.fileencoding, options.bomb = "dos", "utf-8", false
      -- Or the server is sent one blank line. 'fixendofline' still ends the last board.
      options.endofline = false
    end)
  end
end

--- Writes the buffer if the file lacks some of it. Says why if that fails.
---@param buf integer
---@return boolean ok
local function write_changes(buf)
  if not vim.bo[buf].modified and disk.is_plain_file(buf) then
    Sync.of(buf):record()
  end
  if contains(buf, [[\r]]) and not has_nul(buf) then
    absorb_carriage_returns(buf)
  end
  return vim.api.nvim_buf_call(buf, function()
    if is_empty(buf) then
      -- A buffer with one empty line looks the same as one with none, but writes a line end.
      vim.cmd("silent %delete _")
    end
    if not vim.bo.modified and vim.uv.fs_stat(vim.api.nvim_buf_get_name(buf)) then
      return true
    end
    local ok, failure = write.current({})
    if failure then
      notify.warn(say("save-failed", { reason = failure }))
    end
    return ok
  end)
end

--- Rereads the current buffer if its file has changed, keeping its options, undo history and view.
--- :edit would set the file type afresh, and with it 'wrap', which is the stacked view.
local function reload()
  local lines, view = vim.api.nvim_buf_get_lines(0, 0, -1, true), vim.fn.winsaveview()
  local undo_number = vim.fn.changenr()
  local autoread, undoreload = vim.bo.autoread, vim.o.undoreload
  vim.bo.autoread, vim.o.undoreload = true, -1
  vim.cmd("silent noautocmd checktime " .. vim.api.nvim_get_current_buf())
  vim.o.undoreload = undoreload
  vim.api.nvim_set_option_value("autoread", autoread, { scope = "local" })
  -- A reload is an undo step even when the text is the same, so `u` would seem to do nothing.
  if vim.fn.changenr() ~= undo_number and vim.deep_equal(vim.api.nvim_buf_get_lines(0, 0, -1, true), lines) then
    vim.cmd("silent undo!")
    vim.bo.modified = false
  end
  vim.fn.winrestview(view)
end

--- Takes on the format of the converted file, or the next :write would bring the old one back.
---@param buf integer
local function follow_conversion(buf)
  local options = vim.bo[buf]
  local modified = options.modified
  -- An 8-bit encoding stays: it writes back the very bytes that it read.
  if options.fileencoding:match("^utf%-") or options.fileencoding:match("^ucs%-") then
    options.fileencoding = "utf-8"
  end
  options.binary, options.bomb, options.fileformat, options.fixendofline = false, false, "dos", true
  options.modified = modified
  if not modified then
    vim.api.nvim_buf_call(buf, reload)
    Sync.of(buf):note_file()
  end
end

--- Saves the changes, and has the server convert the file to the bytes that the game needs.
---@param target { buf: integer }
function M.save_for_game(target)
  local buf = target.buf
  if vim.api.nvim_buf_get_name(buf) == "" then
    return notify.warn(say("save-no-name"))
  elseif vim.bo[buf].readonly or not vim.bo[buf].modifiable then
    return notify.warn(say("save-read-only"))
  elseif not write_changes(buf) then
    return
  end
  local _, failure = server.try(buf, "sudoku/convertFile", {})
  if failure then
    return notify.warn(failure)
  end
  follow_conversion(buf)
  Sync.of(buf):report("savedForGame")
end

return M
