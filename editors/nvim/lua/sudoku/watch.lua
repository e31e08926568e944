--- The editor's events that the server must hear of. Those of a whole write are in write.lua.
local Sync = require("sudoku.sync")
local disk = require("sudoku.disk")
local path = require("sudoku.path")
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
  for _, buf in ipairs(vim.api.nvim_list_bufs()) do
    if Sync.find(buf) and path.is_same(vim.api.nvim_buf_get_name(buf), vim.uri_to_fname(uri)) then
      M.look_soon(buf)
    end
  end
end

--- A write that ran no autocommands may not have been seen yet.
local function record_all()
  for _, buf in ipairs(vim.api.nvim_list_bufs()) do
    local sync = Sync.find(buf)
    if sync and vim.api.nvim_buf_is_loaded(buf) and vim.api.nvim_buf_get_name(buf) ~= "" then
      sync:record()
    end
  end
end

--- Called whenever the file type is set, and so after most reads of the file.
---@param buf integer
---@param group integer
function M.attach(buf, group)
  ---@param events vim.api.keyset.events|vim.api.keyset.events[]
  ---@param desc string
  ---@param callback fun(event: vim.api.keyset.create_autocmd.callback_args)
  local function on(events, desc, callback)
    vim.api.nvim_create_autocmd(
      events,
      { group = group, buffer = buf, nested = true, desc = desc, callback = callback }
    )
  end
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

  on("BufReadPre", "Note what is read", after_read)
  on({ "FocusGained", "BufEnter", "CursorHold", "LspAttach", "LspDetach" }, "Look for the game's writes", look_soon)
  on("TextChanged", "Report an undo", function()
    Sync.of(buf):advance_soon()
  end)
  on("FileChangedShell", "Merge in place of W12", function()
    vim.v.fcs_choice = vim.v.fcs_reason == "conflict" and "" or "ask"
    look_soon()
  end)
  on({ "FileWritePre", "FileAppendPre", "FileWritePost", "FileAppendPost" }, "Record a range's write", function(event)
    if path.is_same(event.match, vim.api.nvim_buf_get_name(buf)) then
      Sync.of(buf):record()
    end
  end)
  on("BufFilePost", "Start afresh under the new name", function()
    Sync.forget(buf)
    Sync.of(buf).is_renamed = true
    look_soon()
  end)
  on({ "BufWinEnter", "WinEnter" }, "Show the game's status", function()
    status.draw(buf)
  end)
  on({ "BufDelete", "BufWipeout" }, "Forget the file", function()
    Sync.forget(buf)
  end)
  vim.api.nvim_create_autocmd("ExitPre", {
    group = vim.api.nvim_create_augroup("sudoku.exit", {}),
    nested = true,
    desc = "Have the server record the files",
    callback = record_all,
  })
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
