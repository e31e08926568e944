-- Random keys on the boards of two files, while those are edited, damaged and renamed and the server dies.
-- After each action the files and the float must match a model. SUDOKU_SEED picks another seed.
local boards = require("boards")
local editor = require("editor")
local float = require("float")

local ACTIONS = 200

local function offset_of(cell)
  local row, column = math.floor(cell / 9), cell % 9
  return (math.floor(row / 3) * 3 + math.floor(column / 3)) * 9 + row % 3 * 3 + column % 3
end

local function sees(a, b)
  local is_same_box = math.floor(offset_of(a) / 9) == math.floor(offset_of(b) / 9)
  return is_same_box or a % 9 == b % 9 or math.floor(a / 9) == math.floor(b / 9)
end

local function new_board(id, line)
  return { id = id, fresh = line, entries = {}, undo = {}, redo = {} }
end

local function given(board, cell)
  return tonumber(board.fresh:sub(offset_of(cell) + 1, offset_of(cell) + 1))
end

local function is_legal(board, cell, digit)
  for other = 0, 80 do
    if sees(cell, other) and (given(board, other) or board.entries[other]) == digit then
      return false
    end
  end
  return true
end

local function line_of(board)
  local line = board.fresh
  for cell, digit in pairs(board.entries) do
    line = boards.with_cell(line, offset_of(cell), "u", tostring(digit))
  end
  return line
end

local function play(seed)
  math.randomseed(seed)
  local files = {
    { name = "sudoku.data", boards = { new_board(7, boards.fresh(7)), new_board(12, boards.other(12)) } },
    { name = "sudoku-b.data", boards = { new_board(7, boards.with_more_givens(7)), new_board(3, boards.fresh(3)) } },
  }
  editor.write(boards.file(unpack(vim.tbl_map(line_of, files[2].boards))), files[2].name)
  files[1].buf = float.open(unpack(vim.tbl_map(line_of, files[1].boards)))
  files[2].buf = vim.fn.bufadd(files[2].name)
  editor.type("c")
  local file, board, marks_by_givens, renames = files[1], files[1].boards[1], {}, 0

  local function marks()
    local givens = board.fresh:sub(1, 81)
    marks_by_givens[givens] = marks_by_givens[givens] or {}
    return marks_by_givens[givens]
  end
  local function index()
    return vim.fn.index(vim.tbl_map(tostring, file.boards), tostring(board)) + 1
  end
  local function some_open_cell(of)
    -- Few cells, so that moves meet each other.
    local cells = vim.tbl_filter(function(cell)
      return not given(of, cell)
    end, { 0, 1, 3, 4, 10, 12, 80 })
    return cells[math.random(#cells)]
  end
  -- A move maps cells and marks to their values for "undo" and for "redo".
  local function apply(move, direction)
    for cell, values in pairs(move.entries) do
      board.entries[cell] = values[direction]
    end
    for key, values in pairs(move.marks) do
      marks()[key] = values[direction]
    end
  end
  local function make(move)
    if next(move.entries) or next(move.marks) then
      apply(move, "redo")
      table.insert(board.undo, move)
      board.redo = {}
    end
  end
  local function travel(direction, opposite, key)
    editor.type(key)
    local move = table.remove(board[direction])
    for cell, values in pairs(move and move.entries or {}) do
      if board.entries[cell] ~= values[opposite] then
        return
      end
    end
    if move then
      apply(move, direction)
      table.insert(board[opposite], move)
    end
  end
  local function rewrite(at, line)
    vim.api.nvim_buf_set_lines(file.buf, at - 1, at, true, { line })
  end

  local actions = {}
  local function action(name, weight, run)
    for _ = 1, weight do
      table.insert(actions, { name = name, run = run })
    end
  end
  action("digit", 10, function()
    local cell, digit = some_open_cell(board), math.random(0, 9)
    float.go_to(cell)
    editor.type(tostring(digit))
    local values = { undo = board.entries[cell], redo = digit > 0 and digit or nil }
    make({ entries = { [cell] = values.undo ~= values.redo and values or nil }, marks = {} })
  end)
  action("pencil", 10, function()
    local cell, digit = some_open_cell(board), math.random(9)
    local key = cell * 10 + digit
    float.go_to(cell)
    editor.type(("p%dp"):format(digit))
    if not board.entries[cell] and (marks()[key] or is_legal(board, cell, digit)) then
      make({ entries = {}, marks = { [key] = { undo = marks()[key], redo = not marks()[key] or nil } } })
    end
  end)
  action("reset", 1, function()
    editor.type("R")
    local function cleared(value)
      return { undo = value }
    end
    make({ entries = vim.tbl_map(cleared, board.entries), marks = vim.tbl_map(cleared, marks()) })
  end)
  action("undo", 9, function()
    travel("undo", "redo", "u")
  end)
  action("redo", 6, function()
    travel("redo", "undo", "<C-r>")
  end)
  action("turn", 5, function()
    local step = math.random(2) * 2 - 3
    editor.type(step < 0 and "[" or "]")
    board = file.boards[index() + step] or board
  end)
  action("new board, a given, and both undone", 1, function()
    editor.type("N5uu")
    editor.type("<C-r>")
    editor.equal(#editor.lines(file.buf), #file.boards + 1)
    editor.type("u")
    -- Only a move ends the redo of the new board.
    local cell = some_open_cell(board)
    local values = { undo = board.entries[cell], redo = (board.entries[cell] or 0) % 9 + 1 }
    float.go_to(cell)
    editor.type(tostring(values.redo))
    make({ entries = { [cell] = values }, marks = {} })
  end)
  action("other file", 3, function()
    file = file == files[1] and files[2] or files[1]
    board = file.boards[math.random(#file.boards)]
    editor.type(("q:buffer %d<CR>%dG:Sudoku board<CR>c"):format(file.buf, index()))
  end)
  action("digit from elsewhere", 3, function()
    local at = math.random(#file.boards)
    file.boards[at].entries[some_open_cell(file.boards[at])] = math.random(9)
    rewrite(at, line_of(file.boards[at]))
  end)
  action("lines swapped", 2, function()
    file.boards = { file.boards[2], file.boards[1] }
    vim.api.nvim_buf_set_lines(file.buf, 0, -1, true, vim.tbl_map(line_of, file.boards))
  end)
  action("damage", 2, function()
    local damaged = line_of(board):sub(2)
    rewrite(index(), damaged)
    editor.type("5uRp1p")
    float.await_text("damaged")
    editor.equal(editor.lines(file.buf)[index()], damaged)
    rewrite(index(), line_of(board))
  end)
  action("save", 1, function()
    editor.type("w")
    editor.equal(editor.read(file.name), boards.file(unpack(vim.tbl_map(line_of, file.boards))))
  end)
  action("rename", 1, function()
    renames = renames + 1
    file.name = ("sudoku-%d.data"):format(renames)
    float.under(file.buf, (renames % 2 == 0 and "saveas " or "file ") .. file.name)
  end)
  action("server dies", 1, function()
    float.kill_server()
    editor.type("cc")
  end)

  local function expected_cells()
    local cells = {}
    for cell = 0, 80 do
      local digit, left = given(board, cell) or board.entries[cell], ""
      for candidate = 1, digit and 0 or 9 do
        left = left .. (is_legal(board, cell, candidate) and not marks()[cell * 10 + candidate] and candidate or "")
      end
      cells[cell + 1] = digit and digit .. (board.entries[cell] and "+" or "")
        or left == "" and "·"
        or "(" .. left .. ")"
    end
    return table.concat(cells, " ")
  end

  vim.o.columns = 120 -- so that no cell is cut short
  local log = {}
  for _ = 1, ACTIONS do
    local chosen = actions[math.random(#actions)]
    table.insert(log, chosen.name)
    local ok, failure = pcall(function()
      chosen.run()
      for _, each in ipairs(files) do
        if vim.api.nvim_buf_is_loaded(each.buf) then
          editor.equal(editor.lines(each.buf), vim.tbl_map(line_of, each.boards))
        end
      end
      -- Often the next key comes before the float has had time to follow.
      if math.random(2) == 1 then
        editor.eventually(function()
          local title = float.title():gsub(" %[%+%]", "")
          return { title, (table.concat(float.cells(), " "):gsub("!", "")) }
        end, { (" %s · Board %d · playing "):format(file.name, board.id), expected_cells() })
      end
    end)
    assert(ok, ("seed %d, after %s:\n%s"):format(seed, table.concat(log, ", ", math.max(#log - 9, 1)), failure))
  end
end

local tests, first_seed = {}, tonumber(vim.env.SUDOKU_SEED) or 1
for round = 0, 1 do
  tests[("the board keeps its laws, round %d"):format(round + 1)] = function()
    play(first_seed * 2 + round)
  end
end
return tests
