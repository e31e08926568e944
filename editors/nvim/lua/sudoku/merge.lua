--- `:Sudoku merge`: has the server merge another copy into a buffer.
local change = require("sudoku.change")
local notices = require("sudoku.notices")
local notify = require("sudoku.notify")
local report = require("sudoku.report")
local say = require("sudoku.language").say
local server = require("sudoku.server")
local typing = require("sudoku.typing")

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
  if not vim.bo[buf].modifiable then
    return notify.warn(say("action.unmodifiable"))
  end
  local client, tick = server.await_client(buf), vim.b[buf].changedtick
  if not client then
    return
  end
  local ok, merge = server.request(client, buf, "sudoku/merge", {
    textDocument = vim.lsp.util.make_text_document_params(buf),
    theirs = { uri = vim.uri_from_fname(path_of(name)) },
  })
  if not ok then
    return
  elseif vim.b[buf].changedtick ~= tick then
    return notify.warn(say("merge.overtaken"))
  end
  if #merge.edits > 0 then
    typing.in_own_step(buf, function()
      server.apply_edits(client, buf, merge.edits)
    end)
  end
  if #merge.notes > 0 then
    report.show(buf, "merge", merge.notes)
  end
  notify.in_passing(merge.summary:gsub("^%u", string.lower) .. (#merge.edits > 0 and " " .. say("merge.undo") or ""))
end

--- Without a file, takes up the question that waits, or else asks for one.
---@param buf integer
---@param name? string
function M.run(buf, name)
  local question = notices.question(buf)
  if name then
    merge_copy(buf, name)
  elseif question and MERGING[question.kind] then
    change.accept(buf)
  else
    vim.ui.input({ prompt = say("merge.which"), completion = "file" }, function(typed)
      if typed and vim.trim(typed) ~= "" and vim.api.nvim_buf_is_loaded(buf) then
        merge_copy(buf, vim.trim(typed))
      end
    end)
  end
end

return M
