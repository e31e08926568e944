--- The plugin's highlight groups, shared by the text, the hover and the floating board.
local M = {}

local links = {
  SudokuGiven = "Statement",
  SudokuEntry = "Identifier",
  SudokuHint = "String",
  SudokuConflict = "DiagnosticError",
  SudokuCursor = "Search",
  SudokuEmpty = "Comment",
  SudokuFrame = "Comment",
  SudokuState = "Number",
  SudokuSeparator = "Special",
  SudokuId = "Special",
  SudokuShaded = "ColorColumn",
  SudokuArea = "Visual",
  SudokuCandidate = "Comment",
  SudokuNote = "Identifier",
  SudokuLit = "DiffText",
  SudokuPeer = "CursorLine",
  SudokuEliminated = "DiagnosticDeprecated",
  SudokuBase = "Visual",
  SudokuCover = "CursorLine",
  SudokuPattern = "Visual",
  SudokuPivot = "DiffText",
  SudokuMarked = "DiffText",
  SudokuEither = "DiffChange",
  SudokuOn = "DiffAdd",
  SudokuOff = "DiagnosticHint",
  SudokuEliminate = "DiagnosticError",
  SudokuKey = "Special",
  SudokuFacts = "Title",
  SudokuStatus = "DiagnosticInfo",
}

--- The group for each span style and token modifier that the server sends.
---@type table<string, string?>
M.by_style = {
  given = "SudokuGiven",
  entry = "SudokuEntry",
  hint = "SudokuHint",
  conflict = "SudokuConflict",
  cursor = "SudokuCursor",
  empty = "SudokuEmpty",
  frame = "SudokuFrame",
  shaded = "SudokuShaded",
}

--- Links each group that the user or the colour scheme has not set.
function M.define()
  for group, link in pairs(links) do
    vim.api.nvim_set_hl(0, group, { link = link, default = true })
  end
end

return M
