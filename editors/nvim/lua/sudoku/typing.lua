--- Decides when edits are mended: before the next key acts, so that fast typing, `.` and macros behave
--- like slow typing, and before a write.
local Journal = require("sudoku.journal")
local Mender = require("sudoku.mend")
local events = require("sudoku.events")
local notify = require("sudoku.notify")
local say = require("sudoku.words").say

local M = {}

local IGNORE = vim.keycode("<Ignore>")
local INSERT = vim.keycode("<Insert>")
local ERASERS = vim.tbl_map(vim.keycode, { "<BS>", "<C-h>", "<C-w>", "<C-u>" })
local SHIFTERS = vim.tbl_map(vim.keycode, { "<C-t>", "<C-d>" })
local SHIFT_COMMANDS = { ">", "<", "left", "right", "center" }

local namespace = vim.api.nvim_create_namespace("sudoku.typing")

---@type table<integer, sudoku.Mender?>
local menders = {}

local is_prompted = false
local mode_at_key = "n"
--- Whether the last key came from a visual block, or is part of the insertion that it began.
local is_in_block = false
--- Whether a key was dropped since Replace mode began.
local has_dropped_key = false
--- Whether the last key ran a shift.
local is_shifting = false

--- Queues a key that does nothing. No event follows every command, but `on_key` sees this, even at the
--- end of a macro or `:normal`, and before the broken line is drawn.
local function prompt()
  if not is_prompted then
    is_prompted = true
    vim.api.nvim_feedkeys(IGNORE, "in", false)
  end
end

---@return boolean
local function is_on_bar()
  local column = vim.fn.col(".")
  return vim.api.nvim_get_current_line():sub(column, column) == "|"
end

--- A shift moves the whole line, but Neovim reports it as blanks typed or deleted at the start of Pattern.
---@param key string
---@param mode string
---@return boolean
local function is_shift(key, mode)
  if mode:find("^no") then
    return vim.v.operator == ">" or vim.v.operator == "<"
  elseif mode:find("^[vV\22]") then
    return key == ">" or key == "<"
  elseif mode == "c" and (key == "\r" or key == "\n") then
    if vim.fn.getcmdtype() ~= ":" then
      return is_shifting -- a search may be the shift's motion
    end
    local ok, command = pcall(vim.api.nvim_parse_cmd, vim.fn.getcmdline(), {})
    if ok and (command.cmd == "global" or command.cmd == "vglobal") then
      return vim.fn.getcmdline():find("[<>]%s*$") ~= nil
    end
    return ok and vim.list_contains(SHIFT_COMMANDS, command.cmd)
  elseif mode == "c" then
    return is_shifting
  end
  return (mode == "i" or mode == "R") and vim.list_contains(SHIFTERS, key)
end

--- Where a key's deletion would start from. An Ex command and a change of whole lines have no such place.
---@param key string
---@param mode string
---@return sudoku.Origin?
local function origin_of(key, mode)
  local is_linewise = mode == "V" or mode:find("^no") and (key == vim.v.operator or key == "_")
  if not (is_linewise or mode == "c" and vim.fn.getcmdtype() == ":") then
    local _, row, column = unpack(vim.fn.getpos("v"))
    return { line = row - 1, character = column - 1, is_selection = mode:find("^[vs\19\22]") ~= nil }
  end
end

---@param mender sudoku.Mender
---@param insist? boolean
---@return boolean is_settled
local function settle(mender, insist)
  if is_shifting or vim.g.sudoku_typing == false or vim.g.sudoku_typing == 0 then
    mender.journal:as_plain_text(function() end)
    return true
  end
  local column_before, was_on_bar = vim.fn.col("."), is_on_bar()
  local is_settled = mender:settle(insist)
  local row, column = unpack(vim.api.nvim_win_get_cursor(0))
  if vim.fn.mode() == "R" and column + 1 ~= column_before then
    has_dropped_key = true
  elseif vim.fn.mode(true) == "n" and column > 0 and is_on_bar() and not was_on_bar then
    -- The server places a caret between cells. After a put that overran a field, that is past its end.
    vim.api.nvim_win_set_cursor(0, { row, column - 1 })
  end
  return is_settled
end

--- Mends, unless Neovim is in the middle of a command that counts on the text as it left it.
---@return boolean is_held
local function mend_all()
  local mode = vim.fn.mode(true)
  -- Completion, a prompt of `:s///c`, and the first line of a block, which is then copied to the rest.
  local is_held = mode:find("^[iR]v?[cx]") ~= nil or mode:find("^[cr]") ~= nil or is_in_block and mode == "i"
  local has_edits = false
  for _, mender in pairs(menders) do
    if not mender.journal:is_empty() then
      has_edits = true
      if not is_held then
        settle(mender)
      end
    end
  end
  return is_held and has_edits
end

---@param key string
---@param typed string
---@return string? discard
local function on_key(key, typed)
  local mode, last_mode = vim.fn.mode(true), mode_at_key
  is_prompted, mode_at_key = false, mode
  -- `r<CR>` deletes, then types the line break as a key of its own.
  if last_mode == "R" and mode == "i" and key == "\r" then
    return
  end
  if mode ~= "i" and not mode:find("^i[cx]") then
    -- While `.` repeats a block, the mode is that of the latest selection.
    is_in_block = mode:find("[\19\22]") ~= nil or typed == "" and mode:find("^[vV]") ~= nil
  end
  has_dropped_key = has_dropped_key and mode:find("^[iR]") ~= nil
  if mend_all() and key ~= IGNORE and mode:find("^[iR]") then
    prompt()
  end
  is_shifting = is_shift(key, mode)
  local mender = menders[vim.api.nvim_get_current_buf()]
  if mender then
    mender.journal.origin = origin_of(key, mode)
  end
  -- Replace mode remembers a character for the dropped key too, and would put it back in another cell.
  if has_dropped_key and mode == "R" and vim.list_contains(ERASERS, key) then
    vim.api.nvim_feedkeys(INSERT .. key .. INSERT, "in", false)
    return ""
  end
end

--- Mends now, for a command that is about to read the text.
---@param buf integer
---@return boolean is_settled
function M.settle(buf)
  local mender = menders[buf]
  return not mender or settle(mender, true)
end

--- Runs a change that the server made, and so need not be asked about.
---@param buf integer
---@param change function
---@param ... any its arguments
function M.as_plain_text(buf, change, ...)
  local mender = menders[buf]
  if mender then
    mender.journal:as_plain_text(change, ...)
  else
    change(...)
  end
end

--- Whether no edit waits to be mended.
---@param buf integer
---@return boolean
function M.is_settled(buf)
  local mender = menders[buf]
  return not mender or mender.journal:is_empty()
end

---@param buf integer
function M.detach(buf)
  local mender = menders[buf]
  if mender then
    mender.journal:close()
  end
  menders[buf] = nil
  if not next(menders) then
    vim.on_key(nil, namespace)
  end
end

---@param buf integer
function M.attach(buf)
  M.detach(buf)
  menders[buf] = Mender.new(Journal.attach(buf, prompt), prompt)
  vim.on_key(on_key, namespace)

  -- An error empties the queue of keys, with the prompt in it.
  events.on(buf, { "TextChanged", "TextChangedI" }, "Mend the edit", function()
    mend_all()
  end)
  -- Neovim inserts a completion's digit beside the cell, and on CompleteDone adds the server's edits of
  -- the other fields. Those fit the mended line, but in one step with the digit they would be plain text.
  events.on(buf, "CompleteDonePre", "Mend the completed digit", function()
    if not is_in_block and menders[buf] then
      settle(menders[buf])
    end
  end)
  events.on(buf, "LspAttach", "Mend the edits made while the server started", function()
    if menders[buf] and menders[buf].is_overdue then
      vim.schedule(prompt)
    end
  end)
  events.on(buf, { "BufWritePre", "FileWritePre", "FileAppendPre" }, "Mend the edit before it is written", function()
    if not M.settle(buf) then
      notify.warn(say("typing-unmended"))
    end
  end)
  -- Without a listener, Neovim inserts waiting keys in one go, which would look like a paste.
  events.on(buf, "InsertCharPre", "Take typed keys one by one", function() end)
  events.on(buf, "BufUnload", "Stop recording edits", function()
    M.detach(buf)
  end)
end

return M
