--- Has the server merge another version into a buffer.
local notify = require("sudoku.notify")
local report = require("sudoku.report")
local say = require("sudoku.language").say
local server = require("sudoku.server")
local typing = require("sudoku.typing")

--- How many notes fit in a question.
local FEW_NOTES = 6

---@alias sudoku.Source { uri: string }|{ text: string }

--- A merge that is worked out, and not yet applied.
---@class sudoku.Merge
---@field edits lsp.TextEdit[]
---@field summary string
---@field preview string
---@field notes string[]
---@field theirText string
---@field private buf integer
---@field private client vim.lsp.Client
---@field private tick integer
local Merge = {}
Merge.__index = Merge

--- Says why if it fails.
---@param buf integer
---@param theirs sudoku.Source
---@param base? string
---@return sudoku.Merge?
function Merge.prepare(buf, theirs, base)
  typing.settle(buf)
  local client, tick = server.await_client(buf), vim.b[buf].changedtick
  if not client then
    return nil
  end
  local ok, merge = server.request(client, buf, "sudoku/merge", {
    textDocument = vim.lsp.util.make_text_document_params(buf),
    theirs = theirs,
    base = base and { text = base },
  })
  return ok and setmetatable(vim.tbl_extend("force", merge, { buf = buf, client = client, tick = tick }), Merge) or nil
end

--- A digit that gave way leaves no edit, but the user must hear of it.
---@return boolean
function Merge:has_news()
  return #self.edits > 0 or #self.notes > 0
end

--- Waiting for the server or for the user lets other changes in.
---@return boolean
function Merge:is_current()
  return vim.b[self.buf].changedtick == self.tick
end

--- What it would do, for a question.
---@return string
function Merge:describe()
  local lines = vim.list_slice(self.notes, 1, FEW_NOTES)
  if #self.notes > FEW_NOTES then
    table.insert(lines, say("merge.more_notes", { count = #self.notes - FEW_NOTES }))
  end
  table.insert(lines, 1, self.preview)
  return table.concat(lines, "\n  ")
end

--- Makes a change that is not typing, as an undo step of its own.
---@param buf integer
---@param change fun()
function Merge.in_own_step(buf, change)
  vim.api.nvim_buf_call(buf, function()
    vim.cmd("let &l:undolevels = &l:undolevels")
    typing.as_plain_text(buf, change)
    vim.cmd("let &l:undolevels = &l:undolevels")
  end)
end

--- Applies it and says what it brought in, or says why not.
---@param was_previewed? boolean
---@return boolean ok
function Merge:apply(was_previewed)
  local buf = self.buf
  if not vim.bo[buf].modifiable then
    notify.warn(say("action.unmodifiable"))
    return false
  elseif not self:is_current() then
    notify.warn(say("merge.overtaken"))
    return false
  end
  if #self.edits > 0 then
    Merge.in_own_step(buf, function()
      server.apply_edits(self.client, buf, self.edits)
    end)
  end
  if #self.notes > (was_previewed and FEW_NOTES or 0) then
    -- Later, or `:wq` would leave this window behind.
    vim.schedule(function()
      if vim.api.nvim_buf_is_loaded(buf) and vim.v.exiting == vim.NIL then
        report.show(buf, "merge", self.notes)
      end
    end)
  end
  notify.in_passing(self.summary:gsub("^%u", string.lower) .. (#self.edits > 0 and " " .. say("merge.undo") or ""))
  return true
end

--- `:Sudoku merge FILE`.
---@param buf integer
---@param name string
function Merge.copy(buf, name)
  local path = vim.fs.abspath(vim.fs.normalize(name, { expand_env = false }))
  if not vim.uv.fs_stat(path) then
    -- Completion escapes spaces and the like, and a name may hold `%:h` or `$HOME`.
    local ok, expanded = pcall(vim.fn.expand, name)
    path = ok and expanded ~= "" and vim.fs.abspath(tostring(expanded)) or path
  end
  local merge = Merge.prepare(buf, { uri = vim.uri_from_fname(path) })
  if merge then
    merge:apply()
  end
end

return Merge
