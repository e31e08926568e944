--- Keeps the server's copy of a buffer up to date. Neovim would do that, but it copies the list of all lines
--- at each change, and an undo of `:%s` is a change for each line. Here a burst of changes is sent as one.
local events = require("sudoku.events")

local M = {}

local LINE_ENDS = { unix = "\n", dos = "\r\n", mac = "\r" }
local UNCHANGED = math.huge
--- Once it has shown a diagnostic, Neovim goes over every extmark at each change. So a long burst gets none.
local MANY_CHANGES = 50

--- A text that the server holds. Since it was sent, all but `head` lines above and `tail` below may have changed.
---@alias sudoku.Copy { buf: integer, count: integer, head: number, tail: number }

--- One change for all that the server has not seen.
---@param copy sudoku.Copy
---@return lsp.TextDocumentContentChangeEvent
local function take_change(copy)
  local options, old, new = vim.bo[copy.buf], copy.count, vim.api.nvim_buf_line_count(copy.buf)
  -- The last line may lack its end, and an emptied buffer has a line that no event accounts for.
  local head = math.min(copy.head, old - 1, new - 1)
  local tail = (old == 1 or new == 1) and 0 or math.max(math.min(copy.tail, old - head, new - head), 0)
  local lines = vim.api.nvim_buf_get_lines(copy.buf, head, new - tail, true)
  table.insert(lines, (tail > 0 or options.endofline) and "" or nil)
  copy.count, copy.head, copy.tail = new, UNCHANGED, UNCHANGED
  local range = { start = { line = head, character = 0 }, ["end"] = { line = old - tail, character = 0 } }
  return { range = range, text = table.concat(lines, LINE_ENDS[options.fileformat]) }
end

--- The next redraw brings the colours back.
---@param buf integer
---@param client vim.lsp.Client
local function lift_extmarks(buf, client)
  local namespace = vim.lsp.diagnostic.get_namespace(client.id)
  local diagnostics = vim.diagnostic.get(buf, { namespace = namespace })
  require("sudoku.viewport").clear(buf)
  pcall(vim.diagnostic.set, namespace, buf, {}) -- the text is locked, which a user's listener may not expect
  vim.schedule(function()
    if vim.api.nvim_buf_is_loaded(buf) and #vim.diagnostic.get(buf, { namespace = namespace }) == 0 then
      vim.diagnostic.set(namespace, buf, diagnostics)
    end
  end)
end

--- Sends the changes in Neovim's place: at the next pause, and before any other message.
---@param client vim.lsp.Client
function M.take_over(client)
  local request, notify = client.request, client.notify
  ---@type table<string, sudoku.Copy?> by URI
  local copies = {}
  local function flush()
    for uri, copy in pairs(copies) do
      if copy.head ~= UNCHANGED and vim.api.nvim_buf_is_loaded(copy.buf) then
        local document = { uri = uri, version = vim.lsp.util.buf_versions[copy.buf] }
        notify(client, "textDocument/didChange", { textDocument = document, contentChanges = { take_change(copy) } })
      end
    end
  end
  ---@param uri string
  local function watch(uri)
    local buf = vim.iter(pairs(client.attached_buffers)):find(function(attached)
      return vim.api.nvim_buf_is_loaded(attached) and vim.uri_from_bufnr(attached) == uri
    end)
    local copy = { buf = buf, count = vim.api.nvim_buf_line_count(buf), head = UNCHANGED, tail = UNCHANGED }
    local changes = 0
    copies[uri] = copy
    vim.api.nvim_buf_attach(buf, false, {
      on_lines = function(_, _, _, first, _, last)
        if copy.head == UNCHANGED then
          changes = 0
          vim.schedule(flush)
        end
        changes = changes + 1
        if changes == MANY_CHANGES then
          lift_extmarks(buf, client)
        end
        copy.head = math.min(copy.head, first)
        copy.tail = math.min(copy.tail, vim.api.nvim_buf_line_count(buf) - last)
        return copies[uri] ~= copy or client:is_stopped()
      end,
      -- This may run inside a reload, which drops the listeners that have no such callback.
      on_reload = function() end,
    })
  end

  client.server_capabilities.textDocumentSync.change = vim.lsp.protocol.TextDocumentSyncKind.None
  client.request = function(...)
    flush()
    return request(...)
  end
  client.notify = function(self, method, params, ...)
    if method == "textDocument/didOpen" then
      watch(params.textDocument.uri)
    elseif method == "textDocument/didClose" then
      copies[params.textDocument.uri] = nil
    end
    flush()
    ---@diagnostic disable-next-line: redundant-parameter (a later Neovim may pass more)
    return notify(self, method, params, ...)
  end
end

--- Closes the buffer on the server.
---@param buf integer
---@return fun() reopen has the server read it afresh
function M.close(buf)
  local clients = vim.lsp.get_clients({ bufnr = buf, name = "sudoku" })
  for _, client in ipairs(clients) do
    vim.lsp.buf_detach_client(buf, client.id)
  end
  return function()
    while #clients > 0 and vim.api.nvim_buf_is_loaded(buf) do
      vim.lsp.buf_attach_client(buf, table.remove(clients).id)
    end
  end
end

--- Neovim tells the server of a buffer's new name only when it is next written.
---@param buf integer
function M.attach(buf)
  events.on(buf, "BufFilePre", "Close the old name on the server", function()
    local reopen = M.close(buf)
    vim.schedule(reopen) -- no event follows a rename that fails
    events.on(buf, "BufFilePost", "Open the new name on the server", function()
      reopen()
      return true
    end)
  end)
end

return M
