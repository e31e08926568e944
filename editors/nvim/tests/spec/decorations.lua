local boards = require("boards")
local editor = require("editor")

local A = boards.fresh(7)

local function groups_at(row, column)
  vim.cmd("redraw")
  local namespace = vim.api.nvim_create_namespace("sudoku.tokens")
  local marks = vim.api.nvim_buf_get_extmarks(0, namespace, { row, 0 }, { row, column }, { details = true })
  return #marks > 0 and marks[#marks][4].hl_group or nil
end

-- The start of the first rows of the screen.
local function rows(count, width)
  return vim.tbl_map(function(row)
    return row:sub(1, width)
  end, vim.list_slice(editor.screen(), 1, count))
end

return {
  ["the end of 100,000 lines gets hints and colours, and only that is asked for"] = function()
    local lines, widest = {}, 0
    for id = 1, 100000 do
      lines[id] = A:sub(1, -2) .. id
    end
    editor.open(table.concat(lines, "\r\n") .. "\r\n")
    local client = vim.lsp.get_clients()[1]
    local request = client.request
    ---@diagnostic disable-next-line: duplicate-set-field
    client.request = function(self, method, params, ...)
      if method:match("inlayHint") or method:match("semanticTokens") then
        widest = math.max(widest, params.range and params.range["end"].line - params.range.start.line or math.huge)
      end
      return request(self, method, params, ...)
    end
    vim.lsp.inlay_hint.enable(true)
    editor.type("G")
    editor.await_on_screen("#100000 24/81 hard         64")
    editor.await_on_screen(" #99999 24/81 hard         64")
    editor.eventually(function()
      return groups_at(99999, 2)
    end, "SudokuGiven")
    assert(widest > 0 and widest < 100, widest)
  end,

  ["hints follow edits, once in two windows"] = function()
    editor.open(boards.file(A))
    vim.cmd.split()
    editor.type("0164lr10")
    editor.eventually(function()
      return rows(1, 24)
    end, { "#7 25/81 hard         64" })
  end,

  ["hints survive a reload, and go with the file type"] = function()
    editor.open(boards.file(A))
    for id, reload in ipairs({ "checktime", "edit" }) do
      editor.write(boards.file(boards.fresh(id)))
      vim.uv.fs_utime("sudoku.data", os.time() + id * 5, os.time() + id * 5)
      vim.cmd(reload)
      editor.await_on_screen(("#%d 24/81"):format(id))
    end
    vim.bo.filetype = "text"
    editor.equal({ rows(1, 4), vim.wo.statuscolumn }, { { "  64" }, "" })
  end,

  ["hints go beside line numbers and the user's own status column"] = function()
    editor.open(boards.file(A))
    vim.wo.number = true
    editor.await_on_screen("1 #7 24/81")
    for own, shown in vim.spairs({ ["%l)"] = "1)#7 24/81", ["%!'<' . v:lnum . '>'"] = "<1>#7 24/81" }) do
      vim.wo.statuscolumn = own
      vim.bo.filetype = "sudoku"
      editor.await_on_screen(shown)
      vim.bo.filetype = "text"
      editor.equal(vim.wo.statuscolumn, own)
    end
  end,

  ["hints stay out of other buffers in the window"] = function()
    editor.open(boards.file(A))
    editor.await_on_screen("#7")
    for _, command in ipairs({ "new", "edit other.txt" }) do
      vim.cmd(command)
      editor.equal(vim.wo.statuscolumn, "")
      vim.cmd("buffer sudoku.data")
      editor.await_on_screen("#7")
    end
  end,

  ["hints can be turned off"] = function()
    vim.g.sudoku_inlay_hints = false
    editor.open(boards.file(A))
    editor.await("colours", function()
      return groups_at(0, 2) ~= nil
    end)
    editor.equal(rows(1, 4), { "  64" })
  end,

  ["conflicts are coloured, and every second box is shaded"] = function()
    editor.open(boards.file(boards.clashing(7)))
    editor.eventually(function()
      return { groups_at(0, 164), groups_at(0, 165), groups_at(0, 18) }
    end, { "SudokuConflict", "SudokuEntry", "SudokuGiven" })
    -- Three empty cells, in the first box, the second and the third.
    local function look(offset)
      return vim.fn.screenattr(1, vim.fn.screenpos(0, 1, offset + 1).col)
    end
    editor.await_on_screen("#7")
    editor.equal({ look(4) == look(9), look(4) == look(21) }, { false, true })
  end,

  ["the cursor's cell is highlighted in all three fields"] = function()
    editor.open(boards.file(A))
    editor.type("085l")
    vim.cmd("doautocmd CursorMoved")
    editor.eventually(function()
      return vim.tbl_map(function(mark)
        return mark[3]
      end, vim.api.nvim_buf_get_extmarks(0, vim.api.nvim_create_namespace("sudoku.cursor"), 0, -1, {}))
    end, { 3, 85, 167 })
  end,

  ["stacking puts cell over cell at any width that fits"] = function()
    editor.open(boards.file(A))
    editor.contains(editor.said("Sudoku stack"), "needs 82 columns")
    vim.o.columns = 120
    vim.cmd("Sudoku stack")
    for columns, margin in vim.spairs({ [84] = "", [120] = "#7 24/81 hard       ", [300] = "#7 24/81 hard       " }) do
      vim.o.columns = columns
      local indent = (" "):rep(#margin)
      editor.eventually(function()
        return rows(3, #margin + 82)
      end, { margin .. A:sub(1, 82), indent .. A:sub(83, 164), indent .. A:sub(165, 246) })
    end
    vim.cmd("Sudoku stack")
    editor.await_on_screen(A)
  end,

  ["a code lens opens its board"] = function()
    vim.lsp.config("sudoku", { settings = { sudoku = { codeLens = true } } })
    vim.o.columns = 300
    editor.open(boards.file(boards.other(12), A))
    editor.await_on_screen("Open board")
    ---@diagnostic disable-next-line: duplicate-set-field
    vim.ui.select = function(items, _, choose)
      choose(vim.iter(items):find(function(item)
        return item.lens.command.title == "Open board"
      end))
    end
    editor.type("j")
    vim.lsp.codelens.run()
    editor.await_on_screen("Board 7 · playing")
  end,
}
