--- The editor's events that the server must hear of. Those of a whole write are in write.lua.
local Sync = require("sudoku.sync")
local disk = require("sudoku.disk")
local events = require("sudoku.events")
local path = require("sudoku.path")
local server = require("sudoku.server")
local status = require("sudoku.status")

local M = {}

---@param buf integer
function M.look_soon(buf)
  local sync = Sync.find(buf)
  if sync then
    sync:look_soon()
  end
end

--- The server's `sudoku/needsSync`.
---@param uri string
function M.on_needs_sync(uri)
  for _, buf in ipairs(server.buffers()) do
    if path.is_same(vim.api.nvim_buf_get_name(buf), vim.uri_to_fname(uri)) then
      M.look_soon(buf)
    end
  end
end

--- A write that ran no autocommands may not have been seen yet.
local function record_all()
  for _, buf in ipairs(server.buffers()) do
    local sync = Sync.find(buf)
    if sync and vim.api.nvim_buf_get_name(buf) ~= "" then
      sync:record()
    end
  end
end

--- Called whenever the file type is set, and so after most reads of the file.
---@param buf integer
function M.attach(buf)
  local function look_soon()
    M.look_soon(buf)
  end
  local function after_read()
    Sync.of(buf):note_file()
    look_soon()
  end

  Sync.of(buf):look_soon()
  vim.schedule(function()
    -- Or Neovim would warn, and refuse to write, if the game made the file first.
    local name = vim.api.nvim_buf_is_loaded(buf) and vim.api.nvim_buf_get_name(buf) or ""
    if name ~= "" and not vim.uv.fs_stat(name) then
      disk.mark_as_read(buf)
    end
  end)

  events.on(buf, "BufReadPre", "Note what is read", after_read)
  events.on(
    buf,
    { "FocusGained", "BufEnter", "CursorHold", "LspAttach", "LspDetach" },
    "Look for the game's writes",
    look_soon
  )
  events.on(buf, "TextChanged", "Report an undo", function()
    Sync.of(buf):advance_soon()
  end)
  events.on(buf, "FileChangedShell", "Merge in place of W12", function()
    vim.v.fcs_choice = vim.v.fcs_reason == "conflict" and "" or "ask"
    look_soon()
  end)
  events.on(
    buf,
    { "FileWritePre", "FileAppendPre", "FileWritePost", "FileAppendPost" },
    "Record a range's write",
    function(event)
      if path.is_same(event.match, vim.api.nvim_buf_get_name(buf)) then
        Sync.of(buf):record()
      end
    end
  )
  events.on(buf, "BufFilePost", "Start afresh under the new name", function()
    Sync.forget(buf)
    Sync.of(buf).is_renamed = true
    look_soon()
  end)
  events.on(buf, { "BufWinEnter", "WinEnter" }, "Show the game's status", function()
    status.draw(buf)
  end)
  events.on(buf, { "BufDelete", "BufWipeout" }, "Forget the file", function()
    Sync.forget(buf)
  end)
  events.on(
    nil,
    "ExitPre",
    "Have the server record the files",
    record_all,
    vim.api.nvim_create_augroup("sudoku.exit", {})
  )
end

--- The file type is about to be set, perhaps to the same again.
---@param buf integer
function M.detach(buf)
  vim.schedule(function()
    if vim.api.nvim_buf_is_valid(buf) and vim.bo[buf].filetype ~= "sudoku" then
      Sync.forget(buf)
    end
  end)
end

return M
