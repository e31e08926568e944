--- Colours the board in Neovim's own hover float, whichever mapping opened it.
local events = require("sudoku.events")
local highlights = require("sudoku.highlights")
local server = require("sudoku.server")

local M = {}

local HOVER = "textDocument/hover"
local namespace = vim.api.nvim_create_namespace("sudoku.hover")

--- Lines are found by their text: Neovim reflows the Markdown around them, and may add other servers' hovers.
---@param buf integer
---@param styled { text: string, style?: string }[][]
local function paint(buf, styled)
  local shown, row = vim.api.nvim_buf_get_lines(buf, 0, -1, true), -1
  for _, spans in ipairs(styled) do
    local text, marks = "", {}
    for _, span in ipairs(spans) do
      local group = highlights.by_style[span.style]
      marks[#text] = group and { end_col = #text + #span.text, hl_group = group }
      text = text .. span.text
    end
    local found = text ~= "" and vim.fn.index(shown, text, row + 1) or -1
    row = math.max(row, found)
    for column, mark in pairs(found >= 0 and marks or {}) do
      vim.api.nvim_buf_set_extmark(buf, namespace, row, column, mark)
    end
  end
end

---@param buf integer the sudoku buffer
local function colour_open_float(buf)
  -- A second `K` moves into the float, which is coloured already.
  local float = vim.api.nvim_get_current_buf() == buf and vim.b[buf].lsp_floating_preview
  if float and vim.api.nvim_win_is_valid(float) and vim.w[float][HOVER] == buf then
    server.call(buf, "sudoku/styledHover", { position = server.cursor(0) }, function(call)
      if call.answer and vim.api.nvim_win_is_valid(float) then
        paint(vim.api.nvim_win_get_buf(float), call.answer.lines)
      end
    end)
  end
end

---@param buf integer
function M.attach(buf)
  events.on(buf, "LspRequest", "Colour the board in the hover", function(event)
    if event.data.request.method == HOVER and event.data.request.type == "complete" then
      vim.schedule_wrap(colour_open_float)(buf) -- the float opens just after this event
    end
  end)
end

return M
