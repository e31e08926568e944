--- The guide to the techniques, and the choice of one to practise.
local choose = require("sudoku.choose")
local reader = require("sudoku.reader")
local say = require("sudoku.words").say
local server = require("sudoku.server")

local M = {}

---@alias sudoku.Practisable { technique: string, name: string, difficulty: string, title: string }
---@alias sudoku.Section { link?: string, title: string, markdown: string, techniques: sudoku.Practisable[] }

--- Joins the lines of each paragraph, for the window to wrap at its own width.
---@param lines string[]
---@return string[]
local function unwrapped(lines)
  local joined, is_code, is_open = {}, false, false
  for _, line in ipairs(lines) do
    local is_fence = line:find("^```") ~= nil
    is_code = is_code ~= is_fence
    local is_prose = not (is_code or is_fence or line == "" or line:find("^[#|]"))
    if is_prose and is_open and not line:find("^%- ") then
      joined[#joined] = joined[#joined] .. " " .. vim.trim(line)
    else
      table.insert(joined, line)
    end
    is_open = is_prose
  end
  return joined
end

---@param buf integer
---@return sudoku.Section[]
local function sections_of(buf)
  return (server.ask(buf, "sudoku/guide", {}) or {}).sections or {}
end

---@param buf integer
---@return sudoku.Practisable[]
function M.techniques(buf)
  local all = {}
  for _, section in ipairs(sections_of(buf)) do
    vim.list_extend(all, section.techniques)
  end
  return all
end

--- It goes by the command, since the board that it opens also opens this guide.
---@param techniques sudoku.Practisable[]
function M.choose(techniques)
  local rows = vim.tbl_map(function(each)
    local function run()
      vim.cmd("Sudoku practise " .. each.technique)
    end
    return { text = ("%s (%s)"):format(each.name, each.difficulty), run = run }
  end, techniques)
  choose(rows, { prompt = say("practice-which"), kind = "sudoku.technique" })
end

---@param buf integer
---@param link? string the section to start at, as a help names it
function M.open(buf, link)
  local lines, top, sections, starts = {}, 1, sections_of(buf), {}
  for at, section in ipairs(sections) do
    starts[at], top = #lines + 1, link and section.link == link and #lines + 1 or top
    vim.list_extend(lines, { "## " .. section.title, "" })
    vim.list_extend(lines, unwrapped(vim.split(section.markdown .. "\n", "\r?\n")))
  end
  if #sections == 0 then
    return
  end
  reader.open(table.concat(lines, "\n"), { top = top, filetype = "markdown", footer = say("footer-guide-page") })
  vim.keymap.set("n", "<CR>", function()
    local techniques = {}
    for at, start in ipairs(starts) do
      techniques = start <= vim.fn.line(".") and sections[at].techniques or techniques
    end
    vim.cmd.normal("q")
    M.choose(#techniques > 0 and techniques or M.techniques(buf))
  end, { buffer = true })
end

---@param target sudoku.Target
function M.run(target)
  M.open(target.buf)
end

return M
