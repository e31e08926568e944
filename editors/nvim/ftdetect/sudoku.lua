-- Windows ignores letter case, so the game's file may be `Sudoku.data` or `SUDOKU.DATA`.
local SUDOKU, DATA = "[Ss][Uu][Dd][Oo][Kk][Uu]", "%.[Dd][Aa][Tt][Aa]"

vim.filetype.add({
  filename = { ["sudoku.data"] = "sudoku" },
  pattern = { [SUDOKU .. ".*" .. DATA] = "sudoku", [".*%." .. SUDOKU .. DATA] = "sudoku" },
})
