--- Messages to the user, marked as ours.
local note = require("sudoku.note")
local stock = require("sudoku.stock")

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

--- Shows all of a message. One that would wait for Enter goes in a note, and stays in `:messages`.
---@param message string
---@param level? integer
function M.at_length(message, level)
  local text, rows = PREFIX .. message, 0
  local lines = vim.split(text, "\r?\n", { trimempty = true })
  for _, line in ipairs(lines) do
    rows = rows + math.ceil(vim.api.nvim_strwidth(line) / math.max(vim.v.echospace, 1))
  end
  -- A list that would fill the screen is better off in Neovim's pager.
  local needs_note = rows > 1 and rows <= vim.o.lines / 2 and stock.is_stock(vim.notify)
  vim.cmd.redraw()
  if not needs_note or vim.fn.getcmdwintype() ~= "" then
    return vim.notify(text, level or vim.log.levels.INFO)
  end
  local options = vim.o.messagesopt
  vim.o.messagesopt = "wait:0," .. options:match("history:%d+")
  vim.notify(text, level or vim.log.levels.INFO)
  vim.cmd.redraw()
  vim.o.messagesopt = options
  note.show(lines)
end

--- Says how far a wait has come, in place of the last such message.
---@param message? string nil clears it
function M.progress(message)
  vim.cmd.redraw()
  vim.api.nvim_echo({ { message and PREFIX .. message or "" } }, false, {})
  -- Or the next message would go below this one, and wait for Enter.
  vim.cmd.redraw()
end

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
