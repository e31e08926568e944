local boards = require("boards")
local editor = require("editor")

local function hover(options)
  vim.lsp.buf.hover(options)
  return vim.api.nvim_win_get_buf(editor.await("the hover", function()
    return vim.b.lsp_floating_preview
  end))
end

-- The digits that each highlight group covers, in reading order.
local function coloured_digits(buf)
  local namespace = vim.api.nvim_create_namespace("sudoku.hover")
  local digits = {}
  for _, mark in ipairs(vim.api.nvim_buf_get_extmarks(buf, namespace, 0, -1, { details = true })) do
    local row, column, details = mark[2], mark[3], assert(mark[4], "no details")
    local text = vim.api.nvim_buf_get_text(buf, row, column, row, details.end_col, {})[1]
    digits[details.hl_group] = (digits[details.hl_group] or "") .. text:gsub("%D", "")
  end
  return digits
end

local function await_colours(buf)
  editor.await("colours", function()
    return next(coloured_digits(buf)) ~= nil
  end)
  return coloured_digits(buf)
end

local PLAYED = boards.played(7)

return {
  ["the standard float is coloured, with the user's options"] = function()
    editor.open(boards.file(PLAYED))
    editor.type("$")
    local digits = await_colours(hover({ border = "rounded" }))
    editor.equal({ digits.SudokuEntry, digits.SudokuHint }, { "1", "3" })
    -- The first three rows; in storage order they would read 6471728.
    editor.equal(digits.SudokuGiven:sub(1, 7), "6728471")
  end,

  ["the cursor's cell and conflicts have their own colours"] = function()
    editor.open(boards.file(boards.clashing(7)))
    editor.type("0lll")
    local digits = await_colours(hover())
    editor.contains(digits.SudokuConflict, "6")
    assert(digits.SudokuCursor, "the cursor's cell is not coloured")
  end,

  ["it is coloured with syntax off"] = function()
    vim.cmd("syntax off")
    editor.open(boards.file(PLAYED))
    editor.type("$")
    editor.equal(await_colours(hover()).SudokuHint, "3")
  end,

  ["a second hover enters the float, still coloured"] = function()
    editor.open(boards.file(PLAYED))
    local float = hover()
    local before = await_colours(float)
    vim.lsp.buf.hover()
    editor.eventually(vim.api.nvim_get_current_buf, float)
    editor.equal(coloured_digits(float), before)
  end,
}
