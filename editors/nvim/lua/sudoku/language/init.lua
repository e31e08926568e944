--- Words a message of the catalogue.
local M = {}

--- A whole sentence or label with `{names}` to fill in, or one for each plural form of `{count}`.
---@alias sudoku.Message string|table<string, string>

---@class sudoku.Catalogue
---@field plural fun(count: integer): string
---@field messages table<string, sudoku.Message>

---@param key string
---@param values? table<string, string|number>
---@return string
function M.say(key, values)
  local catalogue = require("sudoku.language.en")
  local message = assert(catalogue.messages[key], key)
  values = values or {}
  if type(message) == "table" then
    message = message[
      catalogue.plural(values.count --[[@as integer]])
    ]
  end
  return (message:gsub("{(%l+)}", values))
end

return M
