-- The server has each word that the plugin asks for, in a form that fits where it is shown.
local editor = require("editor")

local function source()
  return table.concat(
    vim.tbl_map(editor.read, vim.fn.globpath(vim.env.TEST_PLUGIN, "{lua,lsp,plugin}/**/*.lua", false, true))
  )
end

local tests = {}

for _, language in ipairs({ "en", "pl" }) do
  tests[("the plugin asks for exactly the words that there are, and they fit (%s)"):format(language)] = function()
    vim.env.LANGUAGE = language
    editor.open(nil)
    local words = require("sudoku.server").ask(vim.api.nvim_get_current_buf(), "sudoku/words", { of = "neovim" })
    for id, texts in pairs(require("sudoku.words").OWN) do
      words[id] = texts[language]
    end
    local code, groups = source(), {}
    for id, text in pairs(words) do
      groups[id:match("^%l+")] = true
      assert(id == "language" or code:find('"' .. id .. '"', 1, true), id .. " is not used")
      assert(not id:find("^side%-") or vim.api.nvim_strwidth(text) <= 10, id .. " is too wide")
    end
    for id, group in code:gmatch('"((%l+)%-[%l-]+)"') do
      assert(words[id] or not groups[group], id .. " is missing")
    end
    for id in code:gmatch('in_passing%(say%("(.-)"') do
      assert(vim.api.nvim_strwidth("Sudoku: " .. words[id]) <= vim.v.echospace, id .. " would be cut")
    end
  end
end

return tests
