--- Every write of a sudoku buffer. Only BufWriteCmd can hold one back, so its other events are sent from here.
local Sync = require("sudoku.sync")
local disk = require("sudoku.disk")
local events = require("sudoku.events")
local notices = require("sudoku.notices")
local notify = require("sudoku.notify")
local path = require("sudoku.path")

local M = {}

---@class sudoku.WriteOptions
---@field path? string the buffer's own file if nil
---@field bang? boolean
---@field arguments? string such as `++ff=dos`

---@param command string
---@return boolean ok
---@return string? failure
local function run(command)
  local ok, failure = pcall(vim.api.nvim_command, command)
  return ok, not ok and tostring(failure):gsub("^.-(E%d+:)", "%1") or nil
end

--- Writes the current buffer.
---@param options sudoku.WriteOptions
---@return boolean is_written
---@return string? failure Neovim's error; nil if the write was held back, which a message explains
function M.current(options)
  local buf = vim.api.nvim_get_current_buf()
  if not disk.is_plain_file(buf) then
    return run("write")
  end
  local name = vim.api.nvim_buf_get_name(buf)
  local is_own = not options.path or path.is_same(options.path, name)
  local target = is_own and "" or vim.fn.fnameescape(options.path)
  local event = is_own and { buffer = buf, modeline = false } or { pattern = options.path, modeline = false }

  -- These may take their time, as a formatter does, so the disk is looked at afterwards.
  vim.api.nvim_exec_autocmds("BufWritePre", event)
  if is_own then
    notices.pass_questions(buf)
  end
  local refusal = is_own and Sync.of(buf):prepare_write()
  if refusal then
    -- Or `:wq` would go on to quit.
    vim.bo[buf].modified = true
    vim.schedule(function()
      notify.at_length(refusal, vim.log.levels.WARN)
    end)
    return false
  end
  -- The content is known, so Neovim need not ask about the time.
  local bang = (options.bang or is_own and vim.fn.filewritable(name) == 1) and "!" or ""
  local command = ("noautocmd write%s %s %s"):format(bang, options.arguments or "", target)
  local ok, failure = run(command)
  if not ok then
    return false, failure
  elseif is_own then
    Sync.of(buf):note_file()
  end
  vim.api.nvim_exec_autocmds("BufWritePost", event)
  if is_own then
    Sync.of(buf):record()
  end
  return true
end

---@param buf integer
function M.attach(buf)
  events.on(buf, "BufWriteCmd", "Merge in what the game has written, then write", function(event)
    local options = { path = event.match, bang = vim.v.cmdbang == 1, arguments = vim.v.cmdarg }
    local failure = not disk.is_marking and select(2, M.current(options))
    if failure then
      vim.api.nvim_echo({ { failure } }, true, { err = true })
    end
  end)
end

return M
