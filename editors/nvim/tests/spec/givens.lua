local boards = require("boards")
local editor = require("editor")
local float = require("float")
local terminal = require("terminal")

local A = boards.fresh(7)
--- The 6 in r1c3 was copied as a 7, which the row has already.
local SLIPPED = boards.drawn(7, (boards.NEWSPAPER:gsub("6", "7", 1)))

local PUZZLE = boards.NEWSPAPER:gsub("[^%d.]", "")

local function chosen_title()
  return table.concat(editor.lines(), "\n"):match("● ([^\n]*)")
end

return {
  ["quick Backspaces each take back a given"] = function()
    terminal.open(boards.file(A))
    terminal.type(":Sudoku new\r53  7    6  159\127\12795")
    terminal.await("2 │  6   ·   ·  │  1   9   5  │  ·   ·   ·  │")
    terminal.await("1 │  5   3   ·  │  ·   7   ·  │  ·   ·   ·  │")
  end,

  ["a key after the 81st changes nothing"] = function()
    editor.open(nil)
    local file = vim.api.nvim_get_current_buf()
    editor.type(":Sudoku new<CR>" .. PUZZLE .. "5")
    float.await_text("past the last cell")
    editor.equal(editor.lines(file), { boards.fresh(1) })
  end,

  ["a puzzle is pasted from the terminal, and one of 80 cells is refused"] = function()
    terminal.open(boards.file(boards.other(6)))
    terminal.type(":Sudoku new\r")
    terminal.await("editing givens")
    terminal.paste(PUZZLE:sub(2))
    terminal.await("the text has 80 cells")
    terminal.paste(boards.NEWSPAPER)
    terminal.await("one solution")
    terminal.type("w")
    editor.eventually(editor.read, boards.file(boards.other(6), A))
  end,

  ["a paste that arrives during a save goes to the board, and not into the text"] = function()
    local file = float.open(boards.other(6))
    vim.api.nvim_create_autocmd("BufWritePre", {
      once = true,
      callback = function()
        vim.api.nvim_paste(boards.NEWSPAPER, true, -1)
      end,
    })
    editor.type("1xw")
    editor.equal(editor.lines(file), { boards.other(6), A })
  end,

  ["P pastes a puzzle from a register"] = function()
    local file = float.open(boards.other(6))
    vim.fn.setreg("z", PUZZLE)
    editor.type('"zP')
    editor.equal(editor.lines(file), { boards.other(6), A })
  end,

  ["a mistyped puzzle leads from play to its fixes; f chooses one and Enter applies it"] = function()
    local file = float.open(SLIPPED)
    float.await_text("[a Find the typo]")
    editor.type("a")
    float.await_text("○ ")
    float.assert_all_in_view()
    local wanted = vim.iter(ipairs(float.board().typos.fixes)):find(function(_, fix)
      return fix.title:find("r1c3 to 6")
    end)
    editor.type(("f"):rep(wanted))
    editor.contains(chosen_title(), "r1c3 to 6")
    float.await_text("[!7]")
    editor.type("<CR>")
    editor.equal(editor.lines(file), { A })
    float.await_text("one solution")
  end,

  ["the chosen fix is in view when they do not all fit"] = function()
    float.open(boards.drawn(7, (boards.NEWSPAPER:gsub("9 6", "6 9", 1))))
    float.resize(50, 17)
    editor.type("e")
    editor.contains(float.footer(), "m more")
    for _, fix in ipairs(float.board().typos.fixes) do
      editor.type("f")
      editor.contains(float.text(), "● " .. fix.title:sub(1, 30))
    end
  end,

  ["several solutions show the cells on which they differ"] = function()
    float.open(boards.drawn(7, (boards.NEWSPAPER:gsub("6", ".", 1))))
    editor.type("e")
    float.await_text("the solutions differ here")
    float.assert_all_in_view()
    local open = float.board().typos.open
    editor.equal(select(2, float.text():gsub("%? ·", "")), #open)
  end,

  ["the same fix is a quick fix in the text, and keeps the entries"] = function()
    editor.open(boards.file(boards.with_cell(SLIPPED, 0, "u", "1")))
    editor.type("02l")
    editor.pick_action(function(action)
      return action.title:find("r1c3 to 6") ~= nil
    end)
    editor.eventually(editor.lines, { boards.with_cell(A, 0, "u", "1") })
    editor.type("l:write<CR>")
    editor.equal(editor.read(), boards.file(boards.with_cell(A, 0, "u", "1")))
  end,
}
