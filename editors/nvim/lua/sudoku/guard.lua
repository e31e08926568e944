--- No save overwrites an entry that the user has not seen, and no reload drops one that they made.
local History = require("sudoku.history")
local Merge = require("sudoku.merge")
local notify = require("sudoku.notify")
local say = require("sudoku.language").say

local M = {}

--- How often a file may change under one check before it is given up.
local ATTEMPTS = 20

--- Only a save offers to drop anything: other questions come unasked, and may catch a stray key.
---@alias sudoku.Occasion "save"|"pause"|"command"

--- The keys of a question's messages.
---@class sudoku.Offer
---@field problem string
---@field question string
---@field take string
---@field drop string

---@type table<string, sudoku.Offer>
local OFFERS = {
  changed = {
    problem = "guard.changed",
    question = "guard.merge_them",
    take = "choice.merge",
    drop = "choice.overwrite",
  },
  vanished = {
    problem = "guard.vanished",
    question = "guard.bring_them_back",
    take = "choice.bring_back",
    drop = "choice.save_without",
  },
  undone = {
    problem = "guard.undone",
    question = "guard.bring_them_back",
    take = "choice.bring_back",
    drop = "choice.save_without",
  },
}

--- Other plugins read and write remote and compressed files.
---@param buf integer
---@return boolean
function M.covers(buf)
  local name = vim.api.nvim_buf_get_name(buf)
  local is_packed = vim.list_contains({ "gz", "bz2", "xz", "zst" }, vim.fn.fnamemodify(name, ":e"))
  return vim.bo[buf].buftype == "" and not name:find("^%a[%w+.-]+://") and not is_packed
end

---@param question string
---@param choices string[] their messages' keys
---@param default integer
---@return integer choice 0 for Esc and CTRL-C
local function confirm(question, choices, default)
  vim.cmd.redraw()
  local ok, choice = pcall(vim.fn.confirm, question, table.concat(vim.tbl_map(say, choices), "\n"), default)
  assert(ok or choice == "Keyboard interrupt", choice)
  -- Or the question stays on screen, behind a hit-enter prompt.
  vim.cmd.redraw()
  return tonumber(choice) or 0
end

---@param history sudoku.History
---@param offer sudoku.Offer
---@param merge sudoku.Merge? nil if it failed
---@param occasion sudoku.Occasion
---@return "take"|"drop"|nil
local function ask(history, offer, merge, occasion)
  local problem = say(offer.problem, { name = vim.fs.basename(history.path) })
  if not merge then
    local question = problem .. "\n" .. say("guard.cannot_merge")
    return occasion == "save" and confirm(question, { offer.drop, "choice.cancel" }, 2) == 1 and "drop" or nil
  elseif occasion == "command" then
    return "take"
  end
  local question = ("%s\n%s %s"):format(problem, say(offer.question), merge:describe())
  if offer == OFFERS.changed and history:has_saves() then
    question = question .. "\n" .. say("guard.saved_earlier")
  end
  local choices = occasion == "save" and { offer.take, offer.drop, "choice.cancel" } or { offer.take, "choice.not_now" }
  local choice = confirm(question, choices, 1)
  if choice ~= 1 and occasion == "pause" then
    notify.in_passing(say("guard.put_off"))
  end
  return choice == 1 and "take" or choice == 2 and occasion == "save" and "drop" or nil
end

---@param history sudoku.History
---@param occasion sudoku.Occasion
local function reload(history, occasion)
  local buf = history.buf
  local autoread = vim.api.nvim_get_option_value("autoread", { buf = buf })
  local tick, wraps = vim.b[buf].changedtick, {}
  for _, win in ipairs(vim.fn.win_findbuf(buf)) do
    wraps[win] = vim.wo[win].wrap
  end
  vim.bo[buf].autoread = occasion ~= "pause" or autoread
  vim.cmd("checktime " .. buf)
  vim.api.nvim_buf_call(buf, function()
    vim.cmd(autoread == nil and "set autoread<" or autoread and "setlocal autoread" or "setlocal noautoread")
  end)
  if vim.b[buf].changedtick ~= tick then
    -- Reading sets the file type afresh, and with it 'wrap', which is the stacked view.
    for win, wrap in pairs(wraps) do
      vim.wo[win][0].wrap = wrap
    end
    history:loaded()
  end
end

--- Brings the bytes on disk into the buffer, or gets leave to overwrite them.
---@param history sudoku.History
---@param bytes string
---@param occasion sudoku.Occasion
---@return boolean go_on
local function meet_disk(history, bytes, occasion)
  local buf = history.buf
  local merge = Merge.prepare(buf, { uri = vim.uri_from_bufnr(buf) }, history.text)
  if history:unseen_bytes() ~= bytes or merge and not merge:is_current() then
    return true
  end
  local ours = history:buffer_text()
  if merge and merge.theirText == ours then
    -- As after a write that ran no autocommands.
    history.bytes, history.text = bytes, ours
    return true
  elseif merge and ours == history.text and not vim.bo[buf].modified and vim.bo[buf].modifiable then
    -- Neovim goes by the time, so it has not reloaded.
    Merge.in_own_step(buf, function()
      vim.api.nvim_buf_set_lines(buf, 0, -1, true, vim.split((merge.theirText:gsub("\n$", "")), "\n"))
    end)
    vim.bo[buf].modified, history.bytes = false, bytes
    history:took(history:buffer_text())
    return true
  end

  local is_harmless = merge and (merge.theirText == history.text or not merge:has_news())
  local choice = not is_harmless and ask(history, OFFERS.changed, merge, occasion)
  if merge and (is_harmless or choice == "take" and merge:apply(occasion ~= "command")) then
    history:took(merge.theirText, ours)
  elseif choice ~= "drop" then
    history.declined = bytes
    return false
  end
  history.bytes = bytes
  return true
end

--- Brings missing progress back, or gets leave to save without it.
---@param history sudoku.History
---@param progress sudoku.Progress
---@param occasion sudoku.Occasion
---@return boolean go_on
local function meet_progress(history, progress, occasion)
  local merge = Merge.prepare(history.buf, { text = progress.text }, progress.base)
  local has_news = not merge or merge:has_news()
  progress.is_told = true
  if has_news and progress.step and occasion == "pause" then
    -- Undo may have reached a text that was saved once, but is no longer the file's.
    vim.bo[history.buf].modified = true
    notify.in_passing(say("guard.undid"), notify.warn)
    return true
  end
  local choice = has_news and ask(history, progress.step and OFFERS.undone or OFFERS.vanished, merge, occasion)
  if choice == "drop" or not has_news and not progress.step then
    history:drop(progress)
  elseif not has_news or merge and choice == "take" and merge:apply(occasion ~= "command") then
    progress.step, progress.is_told = history:undo_step(), nil
  else
    return false
  end
  return true
end

--- Ends on a look at the disk, since the game may write while a question is open.
---@param history sudoku.History
---@param occasion sudoku.Occasion
---@return boolean is_safe_to_write
local function reconcile(history, occasion)
  local buf = history.buf
  local follows = occasion ~= "pause" or vim.bo[buf].autoread or vim.bo[buf].autoread == nil and vim.go.autoread
  for _ = 1, ATTEMPTS do
    if not vim.bo[buf].modified and history:can_reload() then
      reload(history, occasion)
    end
    local bytes = history:unseen_bytes()
    if bytes and occasion == "pause" and (bytes == history.declined or not (follows or vim.bo[buf].modified)) then
      bytes = nil
    end
    if bytes then
      if not meet_disk(history, bytes, occasion) then
        return false
      end
    else
      local has_waited = false
      for _, progress in ipairs(history:missing()) do
        if not (progress.is_told and occasion == "pause") then
          has_waited = true
          if not meet_progress(history, progress, occasion) then
            return false
          end
        end
      end
      if not has_waited then
        return true
      end
    end
  end
  notify.warn(say("guard.restless"))
  return false
end

---@param buf integer
---@param occasion sudoku.Occasion
---@return boolean is_safe_to_write
function M.reconcile(buf, occasion)
  if not M.covers(buf) then
    return true
  end
  local history = History.of(buf)
  if history.is_busy then
    return false
  end
  history.is_busy = true
  local ok, result = pcall(reconcile, history, occasion)
  history.is_busy = false
  assert(ok, result)
  return result
end

--- Whether the file or an undo has left something to merge.
---@param buf integer
---@return boolean
function M.has_work(buf)
  local history = History.of(buf)
  return M.covers(buf) and (history:unseen_bytes() ~= nil or #history:missing() > 0)
end

--- Looks for changes, unless a question would interrupt the user.
---@param buf integer
function M.check(buf)
  local is_shown = vim.api.nvim_buf_is_loaded(buf) and vim.fn.bufwinid(buf) ~= -1
  local is_idle = vim.fn.mode(true) == "n" and vim.fn.getcmdwintype() == "" and vim.v.exiting == vim.NIL
  if is_shown and is_idle and vim.bo[buf].filetype == "sudoku" then
    M.reconcile(buf, "pause")
  end
end

local check_soon = vim.schedule_wrap(M.check)

--- Says so if an undo has taken back a reload or a merge.
---@param buf integer
function M.after_undo(buf)
  for _, progress in ipairs(History.of(buf):missing()) do
    if not progress.is_told then
      return check_soon(buf)
    end
  end
end

--- Called after each read of the file.
---@param buf integer
---@param group integer
function M.attach(buf, group)
  local history = History.of(buf)
  if not vim.bo[buf].modified then
    history:loaded()
  end
  if #history.progress > 0 then
    check_soon(buf)
  end

  ---@param events vim.api.keyset.events|vim.api.keyset.events[]
  ---@param desc string
  ---@param callback fun()
  local function on(events, desc, callback)
    vim.api.nvim_create_autocmd(
      events,
      { group = group, buffer = buf, nested = true, desc = desc, callback = callback }
    )
  end
  on({ "FocusGained", "BufEnter", "CursorHold" }, "Reload or merge what the game has written", function()
    M.check(buf)
  end)
  on("FileChangedShell", "Offer the merge in place of W12", function()
    vim.v.fcs_choice = vim.v.fcs_reason == "conflict" and "" or "ask"
    -- No buffer may be changed from here.
    check_soon(buf)
  end)
  on("TextChanged", "Notice an undo that takes back a reload", function()
    M.after_undo(buf)
  end)
  on("QuitPre", "Notice saved changes that the game has written over", function()
    if History.of(buf):has_saves() and not vim.bo[buf].modified then
      M.check(buf)
    end
  end)
  on({ "BufDelete", "BufWipeout" }, "Forget the file's versions", function()
    History.forget(buf)
  end)
end

return M
