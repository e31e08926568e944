--- Finding the language server and talking to it. Positions count bytes, as lsp/sudoku.lua arranges.
local notify = require("sudoku.notify")
local say = require("sudoku.words").say

local M = {}

local START_TIMEOUT_MS = 5000
local REQUEST_TIMEOUT_MS = 60000

--- The configured program, unless the user starts the server with a function.
---@return string? program
---@return string? failure why it cannot start
function M.program()
  local cmd = vim.lsp.config.sudoku.cmd
  local program = type(cmd) == "table" and cmd[1] or nil
  return program, program and vim.fn.executable(program) == 0 and say("server-missing", { program = program }) or nil
end

---@return integer[]
function M.buffers()
  return vim.tbl_filter(function(buf)
    return vim.api.nvim_buf_is_loaded(buf) and vim.bo[buf].filetype == "sudoku" and vim.bo[buf].buftype == ""
  end, vim.api.nvim_list_bufs())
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

--- How many commands are waiting for the server, and so are not over.
M.waits = 0

---@param milliseconds integer
---@param is_done fun(): boolean
---@return string? failure
local function wait(milliseconds, is_done)
  M.waits = M.waits + 1
  local ok, result, reason = pcall(vim.wait, milliseconds, is_done, 5)
  M.waits = M.waits - 1
  return not result and say(reason == -2 and "server-interrupted" or "server-timeout")
    or not ok and tostring(result)
    or nil
end

--- Waits for a server that is starting. Neovim does not start one again after a crash, so this does.
---@param buf integer
---@return string? failure
function M.start(buf)
  local _, missing = M.program()
  if not (missing or M.client(buf) or M.is_starting(buf)) then
    local config = vim.deepcopy(vim.lsp.config.sudoku --[[@as vim.lsp.ClientConfig]])
    config.root_dir = nil -- it may be a function, and the server needs none
    for _, other in ipairs(M.buffers()) do
      vim.lsp.start(config, { bufnr = other, silent = true })
    end
  end
  wait(START_TIMEOUT_MS, function()
    return not M.is_starting(buf)
  end)
  return not M.client(buf) and (missing or say("server-not-running")) or nil
end

---@param win integer
---@return lsp.Position
function M.cursor(win)
  local row, column = unpack(vim.api.nvim_win_get_cursor(win))
  return { line = row - 1, character = column }
end

--- A request about a buffer.
---@class sudoku.Call
---@field buf integer
---@field tick integer the text that it is about
---@field client? vim.lsp.Client
---@field id? integer while it is open
---@field answer? any
---@field failure? string
local Call = {}
Call.__index = Call

---@return boolean
function Call:is_over()
  return not self.id or self.client:is_stopped()
end

---@return boolean
function Call:is_current()
  return vim.api.nvim_buf_is_loaded(self.buf) and vim.b[self.buf].changedtick == self.tick
end

--- Neovim's request_sync() would wait out the whole time for a server that has died.
---@param milliseconds? integer
---@return string? failure
function Call:await(milliseconds)
  local failure = wait(milliseconds or REQUEST_TIMEOUT_MS, function()
    return self:is_over()
  end)
  return failure or self.failure or (self.id or not self.client) and say("server-stopped") or nil
end

--- Sends a request, and does not wait.
---@param buf integer
---@param method string
---@param params table
---@param on_answer? fun(call: sudoku.Call)
---@return sudoku.Call
function M.call(buf, method, params, on_answer)
  local call, client = setmetatable({ buf = buf, tick = vim.b[buf].changedtick }, Call), M.client(buf)
  params.textDocument = vim.lsp.util.make_text_document_params(buf)
  local function take(failure, answer)
    call.id, call.answer, call.failure = nil, answer, failure and failure.message
    return on_answer and on_answer(call)
  end
  call.id = client and select(2, client:request(method, params, take, buf))
  call.client = call.id and client
  return call
end

--- Waits for the answer, so that keys, macros and `:Sudoku solve | write` run in order. CTRL-C cancels.
---@param buf integer
---@param method string
---@param params table
---@return any answer
---@return string? failure
function M.try(buf, method, params)
  local failure = vim.api.nvim_buf_is_loaded(buf) and M.start(buf)
  local call = failure == nil and vim.api.nvim_buf_is_loaded(buf) and M.call(buf, method, params)
  failure = call and call:await() or failure
  if call and not call:is_over() then
    call.client:cancel_request(call.id)
  end
  failure = not vim.api.nvim_buf_is_loaded(buf) and say("file-closed") or failure or nil
  return not failure and call and call.answer or nil, failure
end

--- As `try`, and says why if it fails.
---@param buf integer
---@param method string
---@param params table
---@return any answer
function M.ask(buf, method, params)
  local answer, failure = M.try(buf, method, params)
  return failure and notify.warn(failure) or answer
end

return M
