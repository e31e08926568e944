--- `vim.ui.select` for a list of any length. Neovim's own picker cannot scroll, so it gets a page at a time.
local say = require("sudoku.words").say
local stock = require("sudoku.stock")

--- The lines of Neovim's own list that are not rows.
local OTHER_LINES = 6

---@alias sudoku.Row { text: string, run: fun() }

---@class sudoku.Menu
---@field prompt string
---@field kind string
---@field pinned? sudoku.Row is on every page
---@field filter? sudoku.Row is too, if there are several

---@param rows sudoku.Row[]
---@param menu sudoku.Menu
---@param first? integer the row to start at
local function choose(rows, menu, first)
  local is_paged, extra = stock.is_stock(vim.ui.select), (menu.pinned and 1 or 0) + (menu.filter and 1 or 0)
  local last = is_paged and (first or 1) + math.max(vim.o.lines - OTHER_LINES - extra, 0) or #rows
  local page = vim.list_slice(rows, first or 1, last)
  local function show_more()
    choose(rows, menu, last + 1)
  end
  table.insert(page, last < #rows and { text = say("list-more", { count = #rows - last }), run = show_more } or nil)
  table.insert(page, (first or last < #rows) and menu.filter or nil)
  table.insert(page, is_paged and #page + 1 or menu.pinned and 1 or #page + 1, menu.pinned)
  local function text_of(row)
    local text, room = row.text, vim.o.columns - #tostring(#page) - 3
    return is_paged and vim.fn.strchars(text) > room and vim.fn.strcharpart(text, 0, room - 1) .. "…" or text
  end
  vim.cmd.redraw()
  vim.ui.select(page, { prompt = menu.prompt, kind = menu.kind, format_item = text_of }, function(row)
    vim.cmd.redraw() -- or the list stays on screen, behind a hit-enter prompt
    if row then
      row.run()
    end
  end)
end

return choose
