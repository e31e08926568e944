--- `:Sudoku merge`: has the server merge another copy into a buffer.
local change = require("sudoku.change")
local edits = require("sudoku.edits")
local notices = require("sudoku.notices")
local notify = require("sudoku.notify")
local report = require("sudoku.report")
local say = require("sudoku.words").say

local M = {}

--- The questions whose answer is a merge.
local MERGING = { lacks = true, cut = true, undone = true, copy = true }

---@param name string
---@return string
local function path_of(name)
  local path = vim.fs.abspath(vim.fs.normalize(name, { expand_env = false }))
  if vim.uv.fs_stat(path) then
    return path
  end
  -- Completion escapes spaces and the like, and a name may hold `%:h` or `$HOME`.
  local ok, expanded = pcall(vim.fn.expand, name)
  return ok and expanded ~= "" and vim.fs.abspath(tostring(expanded)) or path
end

---@param buf integer
---@param name string
local function merge_copy(buf, name)
  local merge = edits.ask(buf, "sudoku/merge", { theirs = { uri = vim.uri_from_fname(path_of(name)) } })
  if merge then
    edits.apply(buf, merge.edits)
    report.show(buf, "merge", merge.notes)
    notify.in_passing(merge.summary:gsub("^%u", string.lower) .. (#merge.edits > 0 and " " .. say("merge-undo") or ""))
  end
end

--- Without a file, takes up the question that waits, or else asks for one.
---@param target sudoku.Target
function M.run(target)
  local buf, question = target.buf, notices.question(target.buf)
  if target.argument then
    merge_copy(buf, target.argument)
  elseif question and MERGING[question.kind] then
    change.accept(target)
  else
    vim.ui.input({ prompt = say("merge-which") .. " ", completion = "file" }, function(typed)
      if typed and vim.trim(typed) ~= "" and vim.api.nvim_buf_is_loaded(buf) then
        merge_copy(buf, vim.trim(typed))
      end
    end)
  end
end

return M
