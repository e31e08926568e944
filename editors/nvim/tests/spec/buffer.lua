local boards = require("boards")
local editor = require("editor")

local A = boards.fresh(7)

return {
  ["only sudoku files get the file type"] = function()
    for name, expected in pairs({
      ["sudoku.data"] = true,
      ["sudoku-old.data"] = true,
      ["easy.sudoku.data"] = true,
      ["other.data"] = false,
      ["mysudoku.data"] = false,
      ["sudoku.data.txt"] = false,
      ["sudoku/other.data"] = false,
    }) do
      vim.cmd.edit(name)
      editor.equal({ name, vim.bo.filetype == "sudoku" }, { name, expected })
    end
  end,

  ["mistakes are in view again after a long undo"] = function()
    editor.open(boards.file("x", unpack(vim.fn["repeat"]({ A }, 80))))
    local before = editor.problems()
    editor.type([[:2,$s/7$/7/<CR>]])
    editor.type("u")
    editor.equal(editor.problems(), {})
    editor.eventually(editor.problems, before)
  end,

  ["each field has its colours"] = function()
    editor.open(boards.file("a title", boards.played(7)))
    for column, group in pairs({
      [3] = "sudokuGivenDigit",
      [82] = "SudokuSeparator",
      [83] = "sudokuTypeEntryLetter",
      [84] = "sudokuTypeHintLetter",
      [85] = "sudokuTypeGivenLetter",
      [87] = "sudokuTypeEmptyLetter",
      [165] = "sudokuStateDigit",
      [247] = "SudokuId",
    }) do
      local id = vim.fn.synID(2, column, 1)
      editor.equal(vim.fn.synIDattr(id, "name"):lower(), group:lower())
      assert(vim.fn.synIDtrans(id) ~= id, group .. " is not linked")
    end
  end,

  ["typing never adds or drops a space"] = function()
    vim.cmd("set smartindent cindent shiftwidth=4 softtabstop=4 textwidth=72 formatoptions=tcqa")
    local indented = (" "):rep(12) .. "1 2"
    editor.open(boards.file(indented))
    for keys, expected in pairs({
      ["ox<Esc>"] = { indented, "x" },
      ["0lli<CR><Esc>"] = { "  ", indented:sub(3) },
      ["^i<BS><Esc>"] = { indented:sub(2) },
      ["0i<Tab><Esc>"] = { " " .. indented },
      ["=="] = { indented },
      ["o" .. A .. "<Esc>"] = { indented, A },
    }) do
      vim.api.nvim_buf_set_lines(0, 0, -1, true, { indented })
      editor.type(keys)
      editor.equal({ keys, editor.lines() }, { keys, expected })
    end
  end,

  ["an .editorconfig cannot change the bytes"] = function()
    editor.write("[*]\nend_of_line = lf\ncharset = utf-8-bom\ntrim_trailing_whitespace = true\n", ".editorconfig")
    editor.open(boards.file(A, boards.PATTERN))
    vim.cmd.write()
    editor.equal(editor.read(), boards.file(A, boards.PATTERN))
  end,

  ["another file type undoes the options"] = function()
    editor.open(boards.file(A))
    vim.bo.filetype = "text"
    editor.equal({ vim.bo.autoindent, vim.bo.shiftwidth, vim.bo.indentexpr }, { true, 8, "" })
    editor.equal(vim.api.nvim_get_autocmds({ group = "sudoku.buffer" }), {})
  end,
}
