local boards = require("boards")
local editor = require("editor")
local float = require("float")

local A, B = boards.fresh(7), boards.other(12)

local function generated(difficulty, seed)
  local command = { "sudoku-lsp", "generate", "--difficulty", difficulty, "--seed", tostring(seed) }
  return (vim.system(command):wait().stdout:gsub("\r?\n$", ""))
end

local function ask(key)
  editor.type(key)
  return assert(float.board().help, "no help is shown")
end

-- The three cells of a row and box that hold this one, in a grid with one line to a row.
local function row_text(cell)
  for _, line in ipairs(editor.lines()) do
    if line:find(("^ ?%d │"):format(math.floor(cell / 9) + 1)) then
      return vim.split(line, "│")[math.floor(cell % 9 / 3) + 2]
    end
  end
end

local SIGNS = { eliminate = "×", place = "→" }

-- Goes through every stage of the next step with Enter, checks that it can be read, and applies it.
local function follow_step(is_compact)
  local help
  repeat
    help = ask("<CR>")
    editor.contains(float.text(), (help.text:gsub("%s+", " ")))
    float.assert_all_in_view()
  until help.stage == help.stages
  for _, mark in ipairs(is_compact and help.marks or {}) do
    if SIGNS[mark.role] then
      editor.contains(row_text(mark.cell), SIGNS[mark.role] .. mark.digit)
    end
  end
  editor.type("<CR>")
  return help
end

local function mark_of(help, role)
  return vim.iter(help.marks):find(function(mark)
    return mark.role == role
  end)
end

local function is_full(file)
  return not editor.lines(file)[1]:sub(165, 245):find(" ")
end

local tests = {
  ["Enter gives the nudge, each part, then the digit, and b goes back"] = function()
    local file = float.open(A)
    local nudge = ask("<CR>")
    float.await_text(nudge.text)
    editor.equal(select(2, float.text():gsub(">", "")), #nudge.marks + 1)
    float.await_text(ask("<CR>").text)
    editor.type("b")
    float.await_text(nudge.text)
    local place = mark_of(ask(("<CR>"):rep(nudge.stages)), "place")
    editor.contains(float.footer(), "Enter apply")
    editor.equal(editor.lines(file), { A })
    editor.type("<CR>")
    editor.equal(float.cells()[place.cell + 1], place.digit .. "*")
  end,

  ["Esc drops the help, and then closes the board"] = function()
    float.open(A)
    editor.type("n<Esc>")
    editor.contains(float.footer(), "Enter help")
    editor.type("<Esc>")
    editor.equal(vim.bo.filetype, "sudoku")
  end,

  ["H shows first and applies second, and n never does"] = function()
    local file = float.open(A)
    editor.equal(ask("nnn").stage, 0)
    editor.type("H<Esc>")
    ask("H")
    editor.equal(editor.lines(file), { A })
    editor.type("H")
    local offset = assert(editor.lines(file)[1]:find("h")) - 83
    editor.equal(editor.lines(file), { boards.with_cell(A, offset, "h", boards.SOLUTION:sub(offset + 1, offset + 1)) })
  end,

  ["a wrong entry is cleared, and a true candidate is put back"] = function()
    local file = float.open(A)
    editor.type("c5")
    ask("H")
    float.await_text("!5+!")
    editor.type("H")
    editor.equal(editor.lines(file), { A })
    editor.type("p1p")
    ask("H")
    editor.contains(row_text(0), "+1")
    editor.type("H")
    editor.equal(float.cells()[1], "(1359)")
  end,

  ["a fish's places and the two ends of a chain have signs of their own"] = function()
    float.open(A)
    local help = ask("cn")
    help.legend = { { role = "spot", label = "a place" }, { role = "either", label = "one is true" } }
    help.marks = {
      { cell = 0, digit = 1, role = "spot" },
      { cell = 1, role = "either" },
      { cell = 1, digit = 3, role = "either" },
    }
    require("sudoku.board").focused():draw()
    assert(row_text(0):find("•1.*/%?3₅/"), row_text(0))
    float.await_text("•1 a place / / ?3 one is true")
  end,

  ["K opens the guide at the technique, and the step waits"] = function()
    float.open(A)
    local help = ask("H")
    editor.type("K")
    editor.equal(vim.fn.getline("w0"), "## Singles")
    editor.type("q")
    float.await_text(help.text)
  end,

  ["K opens the Polish guide at a heading with Polish letters"] = function()
    vim.env.LANGUAGE = "pl"
    float.open(A)
    ask("H")
    editor.type("K")
    editor.equal(vim.fn.getline("w0"), "## Single")
    editor.type("qq")
    require("sudoku.guide").open(vim.api.nvim_get_current_buf(), "pl/techniki.md#łańcuchy")
    editor.equal(vim.fn.getline("w0"), "## Łańcuchy")
  end,

  ["the guide leads to a practice, which leaves the file alone"] = function()
    local file = float.open(A)
    ask("n")
    ---@diagnostic disable-next-line: duplicate-set-field
    vim.ui.select = function(items, _, choose)
      choose(items[2])
    end
    editor.type("K<CR>")
    editor.contains(float.title(), "Practice: hidden single")
    float.await_text("Enter a digit")
    editor.type("HH")
    float.await_text("That was the step")
    editor.type("T")
    editor.contains(float.title(), "Board ")
    editor.equal({ editor.lines(file), vim.bo[file].modified }, { { A }, false })
  end,

  ["a long hint in the text offers its steps"] = function()
    editor.open(boards.file(B, generated("hard", 1)))
    vim.cmd("2")
    local file = vim.api.nvim_get_current_buf()
    local before
    repeat
      assert(editor.lines(file)[2]:sub(165, 245):find(" "), "no hint was long")
      before = editor.lines(file)
      vim.cmd("Sudoku hint")
      local note = vim.api.nvim_list_wins()[2]
    until note and table.concat(editor.lines(vim.api.nvim_win_get_buf(note))):find(":Sudoku steps")
    vim.cmd("doautocmd CursorMoved")
    vim.wait(20)
    editor.equal(#vim.api.nvim_list_wins(), 2)
    editor.await_on_screen(":Sudoku steps")
    editor.type(":Sudoku steps<CR>")
    editor.equal(editor.lines(file), before)
    float.await_text(ask("").text)
  end,

  [":Sudoku steps takes back no digit but the hint on offer"] = function()
    editor.open(boards.file(boards.played(7)))
    local file, client = vim.api.nvim_get_current_buf(), vim.lsp.get_clients()[1]
    local arguments = { vim.uri_from_bufnr(0), 0, 0, "The first cell holds an entry." }
    client:exec_cmd({ title = "", command = "sudoku.showHint", arguments = arguments }, { bufnr = 0 })
    editor.type(":Sudoku steps<CR>q:Sudoku steps<CR>")
    float.await_text(ask("").text)
    editor.equal(editor.lines(file), { boards.played(7) })
  end,
}

for _, size in ipairs({ { 80, 24, "en" }, { 80, 24, "pl" }, { 80, 50, "en" }, { 130, 42, "en" } }) do
  local columns, lines, language = unpack(size)
  local name = "a diabolical board is played by steps, all in view in %d by %d (%s)"
  tests[name:format(columns, lines, language)] = function()
    vim.env.LANGUAGE = language
    local file = float.open(generated("diabolical", 1))
    float.resize(columns, lines)
    local struck = 0
    -- The larger screens are slow to read, so a few steps do for them.
    while not is_full(file) and (lines == 24 or struck < 3) do
      struck = struck + (mark_of(follow_step(lines == 24), "eliminate") and 1 or 0)
    end
    assert(struck > 0, "no step struck a candidate")
    editor.equal(float.text():find("!%d%p"), nil)
  end
end

return tests
