--- Narrows the list of boards by the words that the player gives.
local say = require("sudoku.language").say

local M = {}

--- The command line's words, which work in every language.
local KEYWORDS = { "new", "started", "solved", "easy", "medium", "hard", "diabolical", "damaged" }
-- stylua: ignore
local PLAIN = { ["ą"] = "a", ["ć"] = "c", ["ę"] = "e", ["ł"] = "l", ["ń"] = "n", ["ó"] = "o", ["ś"] = "s", ["ź"] = "z", ["ż"] = "z" }

--- The words without capitals, accents or the commas between them, each with a space on either side.
---@param text string
---@return string
local function folded(text)
  local plain = (" %s "):format(vim.fn.tolower(text)):gsub("[\195-\197].", PLAIN)
  return (plain:gsub("(%d),(%d)", "%1.%2"):gsub(",", " "))
end

--- The words to complete.
---@return string[]
function M.keywords()
  return vim.tbl_map(function(keyword)
    return say("word." .. keyword)
  end, KEYWORDS)
end

--- The id that the words are, if they are nothing else.
---@param words string
---@return string?
function M.id(words)
  return words:match("^%s*#?0*(%d+)%s*$")
end

--- Keeps the boards that have every word: a whole number as it is, and any other as the start of one.
---@param boards sudoku.Listed[]
---@param words string
---@return sudoku.Listed[]
function M.apply(boards, words)
  local id, wanted = M.id(words), {}
  for word in folded(words):gmatch("[^ \t]+") do
    word = vim.list_contains(KEYWORDS, word) and vim.trim(folded(say("word." .. word))) or word
    table.insert(wanted, " " .. word .. (word:find("^%d+$") and " " or ""))
  end
  return vim.tbl_filter(function(board)
    if id then
      return M.id(board.id) == id
    end
    local text = #wanted > 0 and folded(board.title .. " " .. board.facts) or ""
    for _, word in ipairs(wanted) do
      if not text:find(word, 1, true) then
        return false
      end
    end
    return true
  end, boards)
end

return M
