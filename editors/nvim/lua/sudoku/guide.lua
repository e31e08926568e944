--- Opens a technique in the guide, which is in the checkout that holds the plugin.
local reader = require("sudoku.reader")

local M = {}

--- The anchor that GitHub gives a heading.
---@param heading string
---@return string
local function slug(heading)
  return (vim.fn.tolower(heading):gsub("[^%w\128-\255 _-]", ""):gsub(" ", "-"))
end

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

---@param link string such as "techniques.md#wings"
---@return boolean is_found false if the plugin was installed without the guide
function M.open(link)
  local page, anchor = link:match("^([^#]*)#?(.*)$")
  local here = vim.fn.resolve(debug.getinfo(1, "S").source:sub(2))
  local path = vim.fs.joinpath(vim.fn.fnamemodify(here, ":p:h:h:h:h:h:h"), "docs", page)
  if vim.fn.filereadable(path) == 0 then
    return false
  end
  local lines, top = unwrapped(vim.fn.readfile(path)), nil
  for number, line in ipairs(lines) do
    top = top or slug(line:match("^#+ (.*)") or "") == anchor and number or nil
  end
  reader.open(table.concat(lines, "\n"), { top = top, filetype = "markdown" })
  return true
end

return M
