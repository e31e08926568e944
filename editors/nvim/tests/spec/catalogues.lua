-- Every language has every message, in a form that fits where it is shown.
local editor = require("editor")

local function catalogue(language)
  return require("sudoku.language." .. language)
end

local function sorted_keys(set)
  return vim.fn.sort(vim.tbl_keys(set))
end

local function placeholders(text)
  local names = {}
  for name in text:gmatch("{(.-)}") do
    names[name] = true
  end
  return sorted_keys(names)
end

-- The plugin's code, without the catalogues.
local function source()
  local texts = {}
  for _, path in ipairs(vim.fn.globpath(vim.env.TEST_PLUGIN, "{lua,lsp,plugin}/**/*.lua", false, true)) do
    table.insert(texts, not path:find("/language/") and editor.read(path) or nil)
  end
  return table.concat(texts)
end

-- Makes a test that checks each language.
local function in_each(check)
  return function()
    for _, language in ipairs(require("sudoku.language").ALL) do
      check(catalogue(language).messages, language)
    end
  end
end

return {
  ["no language lacks a message or has one too many"] = in_each(function(messages)
    local english = catalogue("en").messages
    for key in pairs(vim.tbl_extend("keep", english, messages)) do
      editor.equal({ key, type(messages[key]) }, { key, type(english[key]) })
    end
  end),

  ["every message has each plural form, and the same values"] = in_each(function(messages, language)
    local forms = {}
    for count = 0, 200 do
      forms[catalogue(language).plural(count)] = true
    end
    for key, english in pairs(catalogue("en").messages) do
      local texts = messages[key]
      if type(texts) == "table" then
        editor.equal({ key, sorted_keys(texts) }, { key, sorted_keys(forms) })
      end
      for _, text in pairs(type(texts) == "table" and texts or { texts }) do
        editor.equal({ key, placeholders(text) }, { key, placeholders(english.other or english) })
      end
    end
  end),

  ["the code asks for exactly the messages that there are"] = function()
    local used, groups, messages = {}, {}, catalogue("en").messages
    for key in pairs(messages) do
      groups[key:match("^%l+")] = true
      used[key] = vim.startswith(key, "word.") or nil -- list/filter.lua puts these keys together
    end
    for key, group in source():gmatch('"((%l+)%.[%l_]+)"') do
      used[key] = groups[group]
    end
    for key in source():gmatch('say%("([^"]*[^."])"') do
      used[key] = true
    end
    editor.equal(sorted_keys(used), sorted_keys(messages))
  end,

  ["no words bypass the catalogue on their way to a message"] = function()
    for _, call in ipairs({ "notify%.[%l_]+%(%(?", "health%.[^s]%l+%(", "message = %(?", "prompt = " }) do
      editor.equal(source():match(call .. "[\"'][%a][^\n]*"), nil)
    end
  end,

  ["a passing message is not cut at 80 columns"] = in_each(function(messages)
    local count = 0
    for key in source():gmatch('in_passing%(say%("(.-)"') do
      local text = "Sudoku: " .. messages[key]
      assert(vim.api.nvim_strwidth(text) <= vim.v.echospace, text)
      count = count + 1
    end
    assert(count > 0, "no passing message was found")
  end),

  ["Polish counts take their three forms"] = function()
    vim.env.LANGUAGE = "pl"
    for noun, counts in pairs({ plansza = { 1 }, plansze = { 2, 4, 22, 104 }, plansz = { 0, 5, 12, 14, 21, 112 } }) do
      for _, count in ipairs(counts) do
        local said = require("sudoku.language").say("list.prompt", { count = count })
        editor.equal(said:match(": (.*)"), count .. " " .. noun)
      end
    end
  end,
}
