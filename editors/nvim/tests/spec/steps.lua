local boards = require("boards")
local editor = require("editor")
local float = require("float")

local A, B = boards.fresh(7), boards.other(12)

local function generated(difficulty, seed)
  local command = { "sudoku-lsp", "generate", "--difficulty", difficulty, "--seed", tostring(seed) }
  return (vim.system(command):wait().stdout:gsub("\r?\n$", ""))
end

local function game()
  return require("sudoku.board").focused().game
end

local function ask(key)
  editor.type(key)
  return editor.await("the step", function()
    return game().help and game().help.step
  end)
end

-- Keeps the server's answers to `sudoku/step` back until the returned function is called.
local function hold_steps()
  local client, held = vim.lsp.get_clients({ name = "sudoku" })[1], {}
  local request = client.request
  ---@diagnostic disable-next-line: duplicate-set-field
  client.request = function(self, method, params, handler, buf)
    local function hold(...)
      table.insert(held, vim.F.pack_len(handler, ...))
    end
    return request(self, method, params, method == "sudoku/step" and hold or handler, buf)
  end
  return function()
    local call = editor.await("the answer", function()
      return held[1] ~= nil and held[1]
    end)
    table.remove(held, 1)
    call[1](unpack(call, 2, call.n))
    vim.wait(20)
  end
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
  local step = ask("<CR>")
  float.await_text(step.nudge)
  for _, part in ipairs(step.parts) do
    editor.type("<CR>")
    editor.contains(float.text(), (part.text:gsub("%s+", " ")))
    float.assert_all_in_view()
  end
  for _, mark in ipairs(is_compact and step.parts[#step.parts].marks or {}) do
    if SIGNS[mark.role] then
      editor.contains(row_text(mark.cell), SIGNS[mark.role] .. mark.digit)
    end
  end
  editor.type("<CR>")
  return step
end

local function is_full(file)
  return not editor.lines(file)[1]:sub(165, 245):find(" ")
end

-- Applies steps until one strikes candidates, and leaves that one at its conclusion.
local function reach_elimination()
  while true do
    local step = ask("H")
    assert(#step.parts > 0, "singles solved the board")
    if #step.eliminate > 0 then
      return step
    end
    editor.type("H")
  end
end

local tests = {
  ["Enter gives the nudge, each part, then the digit, and b goes back"] = function()
    local file = float.open(A)
    local step = ask("<CR>")
    float.await_text(step.nudge)
    editor.equal(select(2, float.text():gsub(">", "")), #step.area + 1)
    editor.type("<CR>")
    float.await_text(step.parts[1].text)
    editor.type("b")
    float.await_text(step.nudge)
    editor.type(("<CR>"):rep(#step.parts))
    editor.contains(float.footer(), "apply")
    editor.equal(editor.lines(file), { A })
    editor.type("<CR>")
    editor.equal(float.cells()[step.place.cell + 1], step.place.digit .. "*")
    editor.type("u")
    editor.equal(editor.lines(file), { A })
  end,

  ["H shows first and applies second, and n never does"] = function()
    local file = float.open(A)
    local step = ask("nnn")
    float.await_text(step.nudge)
    editor.type("H<Esc>")
    ask("H")
    editor.equal(editor.lines(file), { A })
    editor.type("H")
    local offset = assert(editor.lines(file)[1]:find("h")) - 83
    editor.equal(editor.lines(file), { boards.with_cell(A, offset, "h", boards.SOLUTION:sub(offset + 1, offset + 1)) })
  end,

  ["a step adds to the marks, as one move"] = function()
    local file = float.open(generated("hard", 1))
    local first = reach_elimination().eliminate[1]
    local lines = editor.lines(file)
    local function is_shown()
      return float.cells()[first.cell + 1]:find(tostring(first.digit)) ~= nil
    end
    editor.type("H")
    editor.equal(is_shown(), false)
    editor.type("u")
    editor.equal({ is_shown(), game().struck, editor.lines(file) }, { true, {}, lines })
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

  ["a step is dropped when the board or its marks change"] = function()
    local file = float.open(A, B)
    local function change_text()
      vim.api.nvim_buf_set_lines(file, 0, 1, true, { boards.played(7) })
    end
    for _, change in ipairs({ "1", "u", "p9p", "][", change_text }) do
      ask("H")
      if type(change) == "string" then
        editor.type(change)
      else
        change()
      end
      editor.eventually(function()
        return float.footer():find("apply") ~= nil
      end, false)
    end
  end,

  ["keys work while a step is awaited, and a late answer is ignored"] = function()
    local file = float.open(A)
    local release = hold_steps()
    editor.type("HH")
    float.await_text("Looking for the next step")
    editor.type("1")
    editor.equal(editor.lines(file), { boards.with_cell(A, 0, "u", "1") })
    release()
    editor.contains(float.footer(), "Enter help")
    editor.type("HHH")
    release()
    editor.contains(float.footer(), "apply")
    editor.equal(editor.lines(file), { boards.with_cell(A, 0, "u", "1") })
  end,

  ["a fish's places and the two ends of a chain have signs of their own"] = function()
    float.open(A)
    local step = ask("n")
    step.legend = { { role = "spot", label = "a place" }, { role = "either", label = "one is true" } }
    step.parts[1].marks = {
      { cell = 0, digit = 1, role = "spot" },
      { cell = 1, role = "either" },
      { cell = 1, digit = 3, role = "either" },
    }
    editor.type("c<CR>")
    assert(row_text(0):find("•1.*/%?3₅/"), row_text(0))
    float.await_text("•1 a place / / ?3 one is true")
  end,

  ["a macro waits for its step"] = function()
    local file = float.open(A)
    vim.fn.setreg("a", "HH")
    editor.type("@a@a@a")
    editor.equal(select(2, editor.lines(file)[1]:gsub("h", "")), 3)
  end,

  ["a full board says why there is no step"] = function()
    local file = float.open(boards.solved(7))
    float.await_text(ask("<CR>").nudge)
    editor.type("<CR><CR>HHb")
    editor.equal(editor.lines(file), { boards.solved(7) })
  end,

  ["K opens the guide at the technique, and the step waits"] = function()
    float.open(A)
    local step = ask("H")
    editor.type("K")
    editor.equal(vim.fn.getline("w0"), "## Singles")
    editor.type("q")
    float.await_text(step.parts[#step.parts].text)
  end,

  ["K opens the Polish guide at a heading with Polish letters"] = function()
    local lines, heading = require("sudoku.board.guide").find("pl/techniki.md#łańcuchy")
    editor.equal(assert(lines)[heading], "## Łańcuchy")
    vim.env.LANGUAGE = "pl"
    float.open(A)
    ask("H")
    editor.type("K")
    editor.equal(vim.fn.getline("w0"), "## Single")
  end,

  ["K says where the guide is when the plugin came without it"] = function()
    vim.fn.mkdir("a/b", "p")
    vim.system({ "cp", "-r", vim.env.TEST_PLUGIN, "a/b/plugin" }):wait()
    vim.opt.runtimepath:prepend(vim.fs.abspath("a/b/plugin"))
    float.open(A)
    ask("n")
    editor.type("K")
    float.await_text("docs/techniques.md#singles")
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
    float.await_text(ask("").nudge)
  end,

  [":Sudoku steps takes back no digit but the hint on offer"] = function()
    editor.open(boards.file(boards.played(7)))
    local file, client = vim.api.nvim_get_current_buf(), vim.lsp.get_clients()[1]
    local arguments = { vim.uri_from_bufnr(0), 0, 0, "The first cell holds an entry." }
    client:exec_cmd({ title = "", command = "sudoku.showHint", arguments = arguments }, { bufnr = 0 })
    editor.type(":Sudoku steps<CR>q:Sudoku steps<CR>")
    float.await_text(ask("").nudge)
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
      struck = struck + math.min(#follow_step(lines == 24).eliminate, 1)
    end
    assert(struck > 0, "no step struck a candidate")
    editor.equal(float.text():find("!"), nil)
  end
end

return tests
