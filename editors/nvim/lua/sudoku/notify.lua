--- Messages to the user, marked as ours.
local note = require("sudoku.note")
local stock = require("sudoku.stock")

local M = {}

local PREFIX = "Sudoku: "

---@param message string
function M.info(message)
  vim.notify(PREFIX .. message, vim.log.levels.INFO)
end

---@param message string
function M.warn(message)
  vim.notify(PREFIX .. message, vim.log.levels.WARN)
end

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
---@param message string
function M.progress(message)
  vim.cmd.redraw()
  vim.api.nvim_echo({ { PREFIX .. message } }, false, {})
  -- Or the next message would go below this one, and wait for Enter.
  vim.cmd.redraw()
end

---@type string?
local passing

--- Shows only the latest of a burst, cut to one line: a hit-enter prompt would swallow a typed space.
---@param message string
function M.in_passing(message)
  passing = message
  vim.schedule(function()
    local text, room = passing, vim.v.echospace - #PREFIX
    passing = nil
    if text then
      vim.cmd.redraw()
      M.info(vim.fn.strchars(text) > room and vim.fn.strcharpart(text, 0, room - 1) .. "…" or text)
    end
  end)
end

return M
