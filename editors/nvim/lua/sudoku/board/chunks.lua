--- Lines made of highlighted pieces.
local M = {}

local namespace = vim.api.nvim_create_namespace("sudoku.board")

--- What a click means: a key, a cell, a digit of the keypad, or a cell's digit.
---@alias sudoku.Meaning { key?: string, cell?: integer, digit?: integer }
--- A text and its highlight groups; a later group is drawn over an earlier one.
---@alias sudoku.Chunk { [1]: string, [2]: string[]?, [3]: sudoku.Meaning? }
---@alias sudoku.Line sudoku.Chunk[]

---@param line sudoku.Line
---@return integer
function M.width(line)
  local width = 0
  for _, chunk in ipairs(line) do
    width = width + vim.api.nvim_strwidth(chunk[1])
  end
  return width
end

--- Sets items in lines, and splits none of them.
---@param items sudoku.Line[]
---@param gap string
---@param width integer
---@return sudoku.Line[]
function M.flow(items, gap, width)
  local lines, used = {}, math.huge
  for _, item in ipairs(items) do
    local needed = M.width(item)
    if used + #gap + needed >= width then
      table.insert(lines, { { " " } })
      used = 1 + needed
    else
      table.insert(lines[#lines], { gap })
      used = used + #gap + needed
    end
    vim.list_extend(lines[#lines], item)
  end
  return lines
end

---@param text? string
---@param width integer
---@param group? string
---@return sudoku.Line[]
function M.wrap(text, width, group)
  local lines = {}
  for paragraph in (text or ""):gmatch("[^\r\n]+") do
    local words = {}
    for word in paragraph:gmatch("[^ \t]+") do
      table.insert(words, { { word, { group } } })
    end
    vim.list_extend(lines, M.flow(words, " ", width))
  end
  return lines
end

--- Puts `right` beside `left`, from this column on.
---@param left sudoku.Line[]
---@param right sudoku.Line[]
---@param column integer
---@return sudoku.Line[] left
function M.put_beside(left, right, column)
  for row, line in ipairs(right) do
    left[row] = left[row] or {}
    table.insert(left[row], { (" "):rep(column - M.width(left[row])) })
    vim.list_extend(left[row], line)
  end
  return left
end

---@param buf integer
---@param lines sudoku.Line[]
---@return sudoku.Spot[]
function M.fill(buf, lines)
  local texts, marks, spots = {}, {}, {}
  for row, line in ipairs(lines) do
    local text, width = "", 0
    for _, chunk in ipairs(line) do
      if chunk[2] and #chunk[2] > 0 and chunk[1] ~= "" then
        table.insert(marks, { row - 1, #text, { end_col = #text + #chunk[1], hl_group = chunk[2] } })
      end
      table.insert(spots, { line = row, first = width + 1, last = width + M.width({ chunk }), means = chunk[3] or {} })
      text, width = text .. chunk[1], spots[#spots].last
    end
    texts[row] = text
  end
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
  vim.bo[buf].modifiable = true
  vim.api.nvim_buf_set_lines(buf, 0, -1, true, texts)
  vim.bo[buf].modifiable, vim.bo[buf].modified = false, false
  for _, mark in ipairs(marks) do
    vim.api.nvim_buf_set_extmark(buf, namespace, unpack(mark))
  end
  return spots
end

return M
