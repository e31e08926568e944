--- `vim.ui.select` for a list of any length. Neovim's own picker cannot scroll, so it gets a page at a time.
local say = require("sudoku.language").say
local stock = require("sudoku.stock")

--- The lines of Neovim's own list that are not items.
local OTHER_LINES = 5

---@generic T
---@param items T[]
---@param options { prompt: string, kind: string, format_item: fun(item: T): string }
---@param on_choice fun(item: T) not called if the user cancels
local function choose(items, options, on_choice)
  local is_paged = stock.is_stock(vim.ui.select)
  local rows = vim.list_slice(items, 1, is_paged and math.max(vim.o.lines - OTHER_LINES, 1) or #items)
  local rest, more = vim.list_slice(items, #rows + 1), {}
  table.insert(rows, #rest > 0 and more or nil)
  local function text_of(row)
    local text = row == more and say("history.more", { count = #rest }) or options.format_item(row)
    local room = vim.o.columns - #tostring(#rows) - 3
    return is_paged and vim.fn.strchars(text) > room and vim.fn.strcharpart(text, 0, room - 1) .. "…" or text
  end
  vim.cmd.redraw()
  vim.ui.select(rows, { prompt = options.prompt, kind = options.kind, format_item = text_of }, function(row)
    if is_paged then
      -- Or the list stays on screen, behind a hit-enter prompt.
      vim.cmd.redraw()
    end
    if row == more then
      choose(rest, options, on_choice)
    elseif row then
      on_choice(row)
    end
  end)
end

return choose
