local boards = require("boards")
local editor = require("editor")

local A = boards.fresh(7)
local STATE = "0164l"

local function entered(entries, line)
  line = line or A
  for offset, digit in pairs(entries) do
    line = boards.with_cell(line, offset, "u", digit)
  end
  return line
end

-- Each string of keys starts from `line`, and is typed all at once.
local function check(line, cases)
  editor.open(boards.file(line))
  for keys, expected in vim.spairs(cases) do
    vim.api.nvim_buf_set_lines(0, 0, -1, true, { line })
    editor.type(keys)
    editor.equal({ keys, editor.lines() }, { keys, type(expected) == "table" and expected or { expected } })
  end
end

return {
  ["digits land in their cells, and pass over givens"] = function()
    local expected = entered({ [0] = "1", [1] = "3", [4] = "2" })
    check(A, { [STATE .. "i13992<Esc>"] = expected, [STATE .. "R13992<Esc>"] = expected })
  end,

  ["a space, a zero and x clear a cell"] = function()
    local played = entered({ [0] = "1", [1] = "3" })
    check(played, {
      [STATE .. "i 0<Esc>"] = A,
      [STATE .. "R0 <Esc>"] = A,
      [STATE .. "xlr "] = A,
      [STATE .. "4x"] = A,
      [STATE .. "xl."] = A,
      [STATE .. "llx"] = played,
    })
  end,

  ["counts, repeats, macros and :normal work"] = function()
    check(A, {
      [STATE .. "r1l."] = entered({ [0] = "1", [1] = "1" }),
      [STATE .. "2r1"] = entered({ [0] = "1", [1] = "1" }),
      [STATE .. "2i1<Esc>"] = entered({ [0] = "1", [1] = "1" }),
      [STATE .. "i13<Esc>3l."] = entered({ [0] = "1", [1] = "3", [4] = "1", [5] = "3" }),
      [STATE .. "qqr1lR3<Esc>3lq@q"] = entered({ [0] = "1", [1] = "3", [4] = "1", [5] = "3" }),
      [":normal " .. STATE .. "r1lR3<CR>"] = entered({ [0] = "1", [1] = "3" }),
    })
  end,

  ["keys past the end of a field are dropped"] = function()
    local expected = entered({ [80] = "9" })
    check(A, { ["0244li9123<Esc>"] = expected, ["0244lR9123<Esc>"] = expected })
  end,

  ["a whole Pattern can be typed"] = function()
    check(boards.empty(7), { ["0i" .. boards.PATTERN .. "<Esc>"] = A, ["0R" .. boards.PATTERN .. "<Esc>"] = A })
  end,

  ["new givens on a played board make a new board"] = function()
    local played = entered({ [4] = "2" })
    local expected = { played, boards.with_more_givens(8) }
    check(played, { ["0i13<Esc>"] = expected, ["0R13<Esc>"] = expected, ["0r1lr3"] = expected })
  end,

  ["a digit is one undo step"] = function()
    editor.open(boards.file(A))
    for _, keys in ipairs({ "r1", "i1<Esc>", "R1<Esc>" }) do
      editor.type(STATE .. keys)
      editor.equal(editor.lines(), { entered({ [0] = "1" }) })
      editor.type("u")
      editor.equal(editor.lines(), { A })
    end
  end,

  ["outside the cells of a sound line, keys are plain"] = function()
    check(A .. "0", {
      ["$x"] = A,
      ["$r1"] = A .. "1",
      ["A1<Esc>"] = A .. "01",
      ["$hxp"] = boards.fresh("07"),
      ["0ré"] = "é" .. A:sub(2) .. "0",
      ["0r<Esc>"] = A .. "0",
      ["0ia<Esc>lx"] = "a" .. A:sub(2) .. "0",
    })
  end,

  ["it can be turned off"] = function()
    vim.g.sudoku_typing = false
    check(A, { ["0x"] = A:sub(2), ["0i1<Esc>"] = "1" .. A })
  end,
}
