- id: sudoku-check
  name: sudoku-lsp check
  description: Fail when a sudoku.data file has a mistake that would break the game
  entry: sudoku-lsp check
  language: rust
  files: &sudoku-files (?i)(^|/)(sudoku[^/]*|[^/]*\.sudoku)\.data$

- id: sudoku-fmt
  name: sudoku-lsp fmt
  description: Make the repairs that have one reading and lose no digit
  entry: sudoku-lsp fmt
  language: rust
  files: *sudoku-files
