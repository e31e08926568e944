--- Chooses the player's language, and words a message in it.
local M = {}

--- A whole sentence or label with `{names}` to fill in, or one for each plural form of `{count}`.
---@alias sudoku.Message string|table<string, string>

---@class sudoku.Catalogue
---@field plural fun(count: integer): string
---@field messages table<string, sudoku.Message>

--- Each has a catalogue beside this file.
M.ALL = { "en", "pl" }

--- The language of Neovim's locale. `:language` sets these variables too; Windows may have only `v:lang`.
---@return string
function M.of_locale()
  local locale = vim.env.LANGUAGE
  for _, name in ipairs({ "LC_ALL", "LC_MESSAGES", "LANG" }) do
    locale = (locale or "") ~= "" and locale or vim.env[name]
  end
  locale = ((locale or "") ~= "" and locale or vim.v.lang):lower():match("^%a*")
  return (locale == "pl" or locale == "polish") and "pl" or "en"
end

--- The server's setting is the plugin's too, so that the two never differ.
---@return string
function M.current()
  local source = vim.fn.has("nvim-0.11") == 1 and (vim.lsp.get_clients({ name = "sudoku" })[1] or vim.lsp.config.sudoku)
  local setting = vim.tbl_get(source and source.settings or {}, "sudoku", "language")
  return vim.tbl_contains(M.ALL, setting) and setting or M.of_locale()
end

---@param key string
---@param values? table<string, string|number>
---@return string
function M.say(key, values)
  ---@type sudoku.Catalogue
  local catalogue = require("sudoku.language." .. M.current())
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
