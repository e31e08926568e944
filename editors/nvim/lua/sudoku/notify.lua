--- Messages to the user, marked as ours.
local M = {}

local PREFIX = "Sudoku: "

---@param level integer
---@return fun(message: string)
local function at(level)
  return function(message)
    vim.notify(PREFIX .. message, level)
  end
end

M.info = at(vim.log.levels.INFO)
M.warn = at(vim.log.levels.WARN)

---@type { text: string, say: fun(message: string) }?
local passing

--- Shows only the latest of a burst, cut to one line: a hit-enter prompt would swallow a typed space.
---@param message string
---@param say? fun(message: string)
function M.in_passing(message, say)
  if not passing then
    vim.schedule(function()
      local latest, room = passing, vim.v.echospace - #PREFIX
      ---@cast latest -nil
      local text = latest.text
      passing = nil
      vim.cmd.redraw()
      latest.say(vim.fn.strchars(text) > room and vim.fn.strcharpart(text, 0, room - 1) .. "…" or text)
    end)
  end
  passing = { text = message, say = say or M.info }
end

return M
