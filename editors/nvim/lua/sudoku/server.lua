--- Finding the language server and talking to it.
local notify = require("sudoku.notify")
local say = require("sudoku.language").say

local M = {}

local START_TIMEOUT_MS = 5000
local REQUEST_TIMEOUT_MS = 60000

--- The configured program, or nil when the user starts the server with a function.
---@return string?
function M.program()
  local cmd = vim.lsp.config.sudoku.cmd
  return type(cmd) == "table" and cmd[1] or nil
end

---@return string? message why the server cannot start
local function missing()
  local program = M.program()
  if program and vim.fn.executable(program) == 0 then
    return say("server.missing", { program = program }) .. " " .. say("server.install")
  end
end

local waits = 0

--- `vim.wait` for the server.
---@param milliseconds integer
---@param is_done fun(): boolean
---@return boolean is_done
---@return -1|-2|nil reason -1 for the time, -2 for CTRL-C
function M.wait(milliseconds, is_done)
  waits = waits + 1
  local ok, result, reason = pcall(vim.wait, milliseconds, is_done, 5)
  waits = waits - 1
  assert(ok, result)
  return result, reason
end

--- Whether a command is waiting for the server, and so is not over.
---@return boolean
function M.is_awaited()
  return waits > 0
end

local warned = false

--- Neovim only logs a missing server, which looks like a file with no mistakes.
function M.warn_if_missing()
  local message = not warned and missing()
  if message then
    warned = true
    vim.schedule(function()
      notify.warn(message)
    end)
  end
end

---@param buf integer
---@return vim.lsp.Client?
function M.client(buf)
  return vim.iter(vim.lsp.get_clients({ bufnr = buf, name = "sudoku" })):find(function(client)
    return not client:is_stopped()
  end)
end

---@param buf integer
---@return boolean
function M.is_starting(buf)
  -- The filter is private, but nothing else tells a server that is coming from one that never will.
  return vim.iter(vim.lsp.get_clients({ bufnr = buf, name = "sudoku", _uninitialized = true })):any(function(client)
    return not client.initialized and not client:is_stopped()
  end)
end

--- Runs `use` once the server is attached to the buffer, without waiting for that.
---@param buf integer
---@param group integer
---@param use fun(client: vim.lsp.Client, buf: integer)
function M.when_attached(buf, group, use)
  local attached = M.client(buf)
  if attached then
    return use(attached, buf)
  end
  vim.api.nvim_create_autocmd("LspAttach", {
    group = group,
    buffer = buf,
    desc = "Ask the server once it has started",
    callback = function(event)
      local client = vim.lsp.get_client_by_id(event.data.client_id)
      if client and client.name == "sudoku" then
        use(client, buf)
        return true
      end
    end,
  })
end

--- Starts the server again for every sudoku buffer, if this one has lost it.
---@param buf integer
function M.revive(buf)
  if M.client(buf) or M.is_starting(buf) or missing() then
    return
  end
  local config = vim.deepcopy(vim.lsp.config.sudoku --[[@as vim.lsp.ClientConfig]])
  config.root_dir = nil -- it may be a function, and the server needs none
  for _, other in ipairs(vim.api.nvim_list_bufs()) do
    if vim.api.nvim_buf_is_loaded(other) and vim.bo[other].filetype == "sudoku" and vim.bo[other].buftype == "" then
      vim.lsp.start(config, { bufnr = other, silent = true })
    end
  end
end

--- Waits only if a server is on its way.
---@param buf integer
function M.await_start(buf)
  M.wait(START_TIMEOUT_MS, function()
    return not M.is_starting(buf)
  end)
end

--- Waits for a server that is still starting, as in `nvim +'Sudoku solve'`. Says why if there is none.
---@param buf integer
---@return vim.lsp.Client?
function M.await_client(buf)
  local message = not M.client(buf) and missing()
  if message then
    return notify.warn(message)
  end
  M.wait(START_TIMEOUT_MS, function()
    return M.client(buf) ~= nil
  end)
  return M.client(buf) or notify.warn(say("server.not_running"))
end

--- Waits for the answer, so that `:Sudoku solve | write` and macros run in order. CTRL-C cancels.
--- Says why if the request fails.
---@param client vim.lsp.Client
---@param buf integer
---@param method string
---@param params table
---@return boolean ok
---@return any result
function M.request(client, buf, method, params)
  local response
  local _, id = client:request(method, params, function(err, result)
    response = { err = err, result = result }
  end, buf)
  -- Neovim's request_sync() would wait out the whole time for a server that has died.
  local _, reason = M.wait(id and REQUEST_TIMEOUT_MS or 0, function()
    return response ~= nil or client:is_stopped()
  end)
  if response and not response.err then
    return true, response.result
  elseif id and not response and not client:is_stopped() then
    client:cancel_request(id)
  end
  local failure = id and ({ [-1] = "server.timeout", [-2] = "server.interrupted" })[reason]
  notify.warn(response and response.err.message or say(failure or "server.stopped"))
  return false
end

--- Applies the server's edits. Neovim would make an empty line of the line end that closes the text.
---@param client vim.lsp.Client
---@param buf integer
---@param edits lsp.TextEdit[]
function M.apply_edits(client, buf, edits)
  local is_empty = #edits == 1 and vim.deep_equal(vim.api.nvim_buf_get_lines(buf, 0, 2, false), { "" })
  for _, edit in ipairs(edits) do
    if is_empty or edit.range.start.line >= vim.api.nvim_buf_line_count(buf) then
      edit.newText = edit.newText:gsub("\r?\n$", "")
    end
  end
  vim.lsp.util.apply_text_edits(edits, buf, client.offset_encoding)
  -- A line end that the last line lacked has come in as an empty line.
  local count = vim.api.nvim_buf_line_count(buf)
  if not vim.bo[buf].endofline and count > 1 and vim.api.nvim_buf_get_lines(buf, -2, -1, true)[1] == "" then
    vim.api.nvim_buf_set_lines(buf, -2, -1, true, {})
    vim.bo[buf].endofline = true
  end
end

---@type table<vim.lsp.Client, lsp.SemanticTokensLegend?>
local legends = setmetatable({}, { __mode = "k" })

--- Hides from Neovim the features that the plugin serves itself, or they would be served twice.
---@param client vim.lsp.Client
function M.take_over_features(client)
  local offered = client.server_capabilities or {}
  legends[client] = legends[client] or vim.tbl_get(offered, "semanticTokensProvider", "legend")
  offered.semanticTokensProvider, offered.inlayHintProvider, offered.documentOnTypeFormattingProvider = nil, nil, nil
end

---@param client vim.lsp.Client
---@return string[]
function M.token_modifiers(client)
  local legend = legends[client] or vim.tbl_get(client.server_capabilities, "semanticTokensProvider", "legend")
  return legend and legend.tokenModifiers or {}
end

--- Runs `change` with the buffer closed on its servers, which then read it afresh.
---@param buf integer
---@param change fun()
function M.reopen_around(buf, change)
  local clients = vim.lsp.get_clients({ bufnr = buf })
  for _, client in ipairs(clients) do
    vim.lsp.buf_detach_client(buf, client.id)
  end
  change()
  for _, client in ipairs(clients) do
    vim.lsp.buf_attach_client(buf, client.id)
  end
end

--- Neovim tells the server of a buffer's new name only when it is next written.
---@param buf integer
---@param group integer
function M.follow_renames(buf, group)
  local clients = {}
  local function reattach()
    for _, client in ipairs(vim.api.nvim_buf_is_loaded(buf) and clients or {}) do
      vim.lsp.buf_attach_client(buf, client.id)
    end
    clients = {}
  end
  vim.api.nvim_create_autocmd("BufFilePre", {
    group = group,
    buffer = buf,
    nested = true,
    desc = "Close the old name on the server",
    callback = function()
      for _, client in ipairs(vim.lsp.get_clients({ bufnr = buf, name = "sudoku" })) do
        table.insert(clients, client)
        vim.lsp.buf_detach_client(buf, client.id)
      end
      vim.schedule(reattach) -- no event follows a rename that fails
    end,
  })
  vim.api.nvim_create_autocmd(
    "BufFilePost",
    { group = group, buffer = buf, nested = true, desc = "Open the new name on the server", callback = reattach }
  )
end

return M
