--- A request that never holds up the keys: its answer comes by a callback, unless it was dropped.
local server = require("sudoku.server")

--- Most answers come within this, and are drawn with no "working" in between.
local MOMENT_MS = 50
--- A macro's next key counts on the answer.
local MACRO_MS = 60000

---@class sudoku.OpenRequest
---@field private client vim.lsp.Client
---@field package id? integer while it is open
local Request = {}
Request.__index = Request

---@param buf integer
---@param method string
---@param params table
---@param on_answer fun(result: any, failure: string?)
---@return sudoku.OpenRequest? nil without a server
function Request.ask(buf, method, params, on_answer)
  local client = server.client(buf)
  if not client then
    return nil
  end
  local self = setmetatable({ client = client }, Request)
  params.textDocument = vim.lsp.util.make_text_document_params(buf)
  self.id = select(
    2,
    client:request(method, params, function(failure, result)
      if self.id then
        self.id = nil
        on_answer(result, failure and failure.message)
      end
    end, buf)
  )
  return self
end

function Request:wait_a_moment()
  vim.wait(vim.fn.reg_executing() == "" and MOMENT_MS or MACRO_MS, function()
    return not self.id or self.client:is_stopped()
  end, 1)
end

function Request:drop()
  if self.id and not self.client:is_stopped() then
    self.client:cancel_request(self.id)
  end
  self.id = nil
end

return Request
