local boards = require("boards")
local editor = require("editor")
local float = require("float")

local A = boards.fresh(7)
--- The 6 in r1c3 was copied as a 7, which the row has already.
local SLIPPED = boards.drawn(7, (boards.NEWSPAPER:gsub("6", "7", 1)))

local function chosen_title()
  return table.concat(editor.lines(), "\n"):match("● ([^\n]*)")
end

return {
  ["a fix is chosen with f, applied with Enter, and undone"] = function()
    local file = float.open(SLIPPED)
    editor.type("e")
    float.await_text("○ ")
    float.assert_all_in_view()
    editor.type("<CR>")
    editor.equal(editor.lines(file), { SLIPPED })
    for _ = 1, 5 do
      editor.type("f")
      if chosen_title():find("r1c3 to 6") then
        break
      end
    end
    float.await_text("[!7]")
    editor.type("<CR>")
    editor.equal(editor.lines(file), { A })
    float.await_text("one solution")
    editor.type("u")
    editor.equal(editor.lines(file), { SLIPPED })
  end,

  ["the fixes go when the givens are typed over"] = function()
    local file = float.open(SLIPPED)
    editor.type("e")
    float.await_text("○ ")
    editor.type("f")
    float.go_to(2)
    editor.type("6<CR>")
    editor.equal({ editor.lines(file), chosen_title() }, { { A } })
  end,

  ["several solutions show the cells on which they differ"] = function()
    float.open(boards.drawn(7, (boards.NEWSPAPER:gsub("6", ".", 1))))
    editor.type("e")
    float.await_text("the solutions differ here")
    float.assert_all_in_view()
    local open = require("sudoku.board").focused().game.typos.open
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
