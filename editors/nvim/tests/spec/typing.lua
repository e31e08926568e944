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
    vim.cmd("let &l:undolevels = &l:undolevels")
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
    vim.fn.setreg("a", "1234")
    check(A, { ["0244li9123<Esc>"] = expected, ["0244lR9123<Esc>"] = expected, ['0244l"aPr9'] = expected })
  end,

  ["a deletion that runs over a separator clears only its own field's cells"] = function()
    local played, without_last = entered({ [0] = "1", [80] = "9" }), entered({ [0] = "1" })
    check(played, {
      [STATE .. "i<BS><BS><BS><Esc>"] = played,
      [STATE .. "X"] = played,
      [STATE .. "i<C-w><C-u><Esc>"] = played,
      [STATE .. "ld0"] = entered({ [80] = "9" }),
      ["0244la<Del><Del><Del><Esc>"] = played,
      ["0244l3x"] = without_last,
      ["0244lD"] = without_last,
      ["0244lC<Esc>"] = without_last,
      ["0240lv$hd"] = without_last,
      ["0240lv$d"] = without_last,
      ["080l2x"] = played,
      ["080la<Del><Esc>"] = played,
    })
  end,

  ["Backspace before Pattern's first cell joins no lines"] = function()
    editor.open(boards.file(boards.other(12), A))
    editor.type("G0i<BS><Esc>")
    editor.equal(editor.lines(), { boards.other(12), A })
  end,

  ["a paste of 80 cells is refused with its count"] = function()
    vim.fn.setreg("a", (boards.NEWSPAPER:gsub("[^%d.]", ""):sub(2)))
    check(A, { [STATE .. '"aP'] = A, ['0"aP'] = A })
    editor.await_message("80 cells")
  end,

  ["the undo of a substitution reaches the server as one change"] = function()
    local lines, changes = {}, 0
    for id = 1, 1000 do
      lines[id] = boards.fresh(id)
    end
    editor.open(boards.file(unpack(lines)))
    vim.cmd("%s/|p/|x/")
    editor.await("the errors", function()
      return #vim.diagnostic.get(0) > 0
    end)
    local rpc = vim.lsp.get_clients()[1].rpc
    local notify = rpc.notify
    ---@diagnostic disable-next-line: duplicate-set-field
    rpc.notify = function(method, params)
      changes = changes + #(params.contentChanges or {})
      return notify(method, params)
    end
    editor.type("u")
    vim.cmd("$Sudoku solve")
    editor.equal({ vim.fn.getline("$"), changes <= 2 }, { boards.solved(1000), true })
  end,

  ["a whole Pattern can be typed"] = function()
    check(boards.empty(7), { ["0i" .. boards.PATTERN .. "<Esc>"] = A, ["0R" .. boards.PATTERN .. "<Esc>"] = A })
  end,

  ["new givens on a played board make a new board"] = function()
    local played = entered({ [4] = "2" })
    local expected = { played, boards.with_more_givens(8) }
    check(played, { ["0i13<Esc>"] = expected, ["0R13<Esc>"] = expected, ["0r1lr3"] = expected })
  end,

  ["each everyday edit leaves the file right, and is one undo step"] = function()
    local played = entered({ [0] = "5" })
    editor.open(boards.file(played))
    vim.fn.setreg("a", "13")
    for keys, expected in
      vim.spairs({
        ["i1<Esc>"] = entered({ [0] = "1" }),
        ["li3<BS><Esc>"] = played,
        ["a<BS><Esc>"] = A,
        ["i<Del><Del><Esc>"] = A,
        ["<Del>"] = A,
        ["r1"] = entered({ [0] = "1" }),
        ["R1<Esc>"] = entered({ [0] = "1" }),
        ["s1<Esc>"] = entered({ [0] = "1" }),
        ["c2l13<Esc>"] = entered({ [0] = "1", [1] = "3" }),
        ["v4lr1"] = entered({ [0] = "1", [1] = "1", [4] = "1" }),
        ["v4ld"] = A,
        ['"aP'] = entered({ [0] = "1", [1] = "3" }),
        ['vl"ap'] = entered({ [0] = "1", [1] = "3" }),
        ["<C-v>lr1"] = entered({ [0] = "1", [1] = "1" }),
        ["i<C-r>a<Esc>"] = entered({ [0] = "1", [1] = "3" }),
        ["i<C-r>=complete(col('.'), ['9', '1'])[-1]<CR><C-n><C-y><Esc>"] = entered({ [0] = "1" }),
        [":s/|\\zs5/1<CR>"] = entered({ [0] = "1" }),
        [":s/\\v^(.{164})5/\\11<CR>"] = entered({ [0] = "1" }),
        [":s/|\\zs5//c<CR>y"] = A,
        ["ia<CR>é1<Esc>"] = entered({ [0] = "1" }),
      })
    do
      editor.type(STATE .. keys)
      editor.equal({ keys, editor.lines() }, { keys, { expected } })
      for _, step in ipairs({ { "u", played }, { "<C-r>", expected }, { "u", played } }) do
        editor.type(step[1])
        editor.equal({ keys, step[1], editor.lines() }, { keys, step[1], { step[2] } })
      end
    end
  end,

  ["the server's completion fills a cell"] = function()
    editor.open(boards.file(A))
    for _, is_enabled in ipairs({ false, true }) do
      vim.lsp.completion.enable(is_enabled, vim.lsp.get_clients()[1].id, 0)
      vim.keymap.set("i", "<F2>", function()
        editor.await("the menu", function()
          return vim.fn.pumvisible() == 1
        end)
      end)
      editor.type(STATE .. "i<C-x><C-o><F2><C-n><C-y><Esc>")
      editor.equal(editor.lines(), { entered({ [0] = "3" }) })
      editor.type("u")
      editor.equal(editor.lines(), { A })
    end
  end,

  ["a paste from the terminal writes cells, or makes a board"] = function()
    local text
    vim.keymap.set({ "n", "i" }, "<F2>", function()
      vim.api.nvim_paste(text, true, -1)
    end)
    text = "13"
    local expected = entered({ [0] = "1", [1] = "3" })
    check(A, { [STATE .. "i<F2><Esc>"] = expected, [STATE .. "R<F2><Esc>"] = expected })
    text = boards.NEWSPAPER:gsub("%.", "1", 1):gsub("%.", "3", 1)
    vim.api.nvim_buf_set_lines(0, 0, -1, true, { A })
    editor.type(STATE .. "<F2>")
    editor.equal(editor.lines(), { A, boards.with_more_givens(8) })
  end,

  ["Backspace in Replace mode puts no digit in another cell"] = function()
    local played = entered({ [0] = "1", [1] = "3" })
    check(played, {
      [STATE .. "R99<BS><BS><Esc>"] = played,
      [STATE .. "R9a<BS><Esc>"] = entered({ [1] = "3" }),
      [STATE .. "R9<CR><BS>5<Esc>"] = entered({ [0] = "5", [1] = "3" }),
    })
  end,

  ["a key that is no digit changes nothing"] = function()
    local played = entered({ [0] = "1" })
    check(played, { [STATE .. "ra"] = played, [STATE .. "r<CR>"] = played, [STATE .. "Ré,<Esc>"] = played })
  end,

  ["cut cells can be put elsewhere"] = function()
    check(entered({ [0] = "1", [1] = "3" }), { [STATE .. "2x4lP"] = entered({ [4] = "1", [5] = "3" }) })
    editor.equal(vim.fn.getreg('"'), "13")
  end,

  ["a block of 100 lines hits one cell on each, with the hints on"] = function()
    local function hundred(entries)
      local lines = {}
      for id = 1, 100 do
        lines[id] = entered(entries, boards.fresh(id))
      end
      return lines
    end
    vim.o.columns = 120
    editor.open(boards.file(unpack(hundred({ [0] = "5" }))))
    for _, is_stacked in ipairs({ false, true }) do
      vim.wo.wrap = is_stacked
      for keys, entries in
        vim.spairs({
          ["<C-v>99jr1"] = { [0] = "1" },
          ["<C-v>99jd"] = {},
          ["<C-v>99jI13<Esc>"] = { [0] = "1", [1] = "3" },
          ["<C-v>99jA3<Esc>"] = { [0] = "5", [1] = "3" },
          ["<C-v>99jlc1<Esc>"] = { [0] = "1" },
          ["<C-v>99jy4lP"] = { [0] = "5", [4] = "5" },
          ["l<C-v>99jI3<Esc>ugg" .. STATE .. "v<Esc>."] = { [0] = "3" },
          [":%normal " .. STATE .. "r1<CR>"] = { [0] = "1" },
        })
      do
        editor.type("gg0")
        vim.cmd("doautocmd SafeState")
        editor.await_on_screen("#1 25/81")
        editor.type(STATE .. keys)
        for row, line in ipairs(hundred(entries)) do
          editor.equal({ is_stacked, keys, vim.fn.getline(row) }, { is_stacked, keys, line })
        end
        editor.type("u")
      end
    end
  end,

  ["a substitution over 1,000 lines is mended, and written with it"] = function()
    local before, after = {}, {}
    for id = 1, 1000 do
      before[id], after[id] = boards.fresh(id), entered({ [0] = "1" }, boards.fresh(id))
    end
    editor.open(boards.file(unpack(before)))
    vim.cmd([[%s/.*|\zs\ze  6/1/ | write]])
    assert(editor.read() == boards.file(unpack(after)), "some line was not mended")
  end,

  ["a write straight after an edit has the mended text"] = function()
    editor.open(boards.file(A))
    vim.cmd([[s/.*|\zs  6/1 6/ | write]])
    editor.equal(editor.read(), boards.file(entered({ [0] = "1" })))
    vim.cmd("s/^/13/ | write")
    editor.equal(editor.read(), boards.file(entered({ [0] = "1" }), boards.with_more_givens(8)))
  end,

  ["keys wait for a server that is starting"] = function()
    vim.lsp.config("sudoku", { cmd = { "sh", "-c", "sleep 0.3; exec sudoku-lsp --stdio" } })
    editor.write(boards.file(A))
    editor.type(":edit sudoku.data<CR>" .. STATE .. "i1a3<Esc>3lr2:write<CR>")
    editor.equal(editor.read(), boards.file(entered({ [0] = "1", [1] = "3", [4] = "2" })))
  end,

  ["keys typed while the server hangs are mended when it answers"] = function()
    editor.open(boards.file(A, A))
    local client, wake = vim.lsp.get_clients()[1], nil
    local request = client.request
    ---@diagnostic disable-next-line: duplicate-set-field
    client.request = function(self, method, params, handler, buf)
      if method ~= "sudoku/mend" or wake then
        return request(self, method, params, handler, buf)
      end
      wake = function()
        request(self, method, params, handler, buf)
      end
      return true, 0
    end
    editor.type(STATE .. "i1a3<Esc>j" .. STATE .. "r5")
    editor.await_message("slow")
    assert(wake, "the server was not asked")()
    editor.eventually(function()
      editor.type("")
      return editor.lines()
    end, { entered({ [0] = "1", [1] = "3" }), entered({ [0] = "5" }) })
    editor.type("u")
    editor.equal(editor.lines(), { A, A })
  end,

  ["without a server, keys are plain and do not wait"] = function()
    editor.open(boards.file(A))
    vim.lsp.get_clients()[1]:stop(true)
    editor.type("0i13<Esc>")
    editor.equal(editor.lines(), { "13" .. A })
    editor.equal(vim.fn.execute("messages"):find("slow"), nil)
  end,

  ["a reload is plain text, and keys work after it"] = function()
    editor.open(boards.file(A))
    for index, reload in ipairs({ "checktime", "edit" }) do
      editor.write(boards.file(A:sub(index + 1), A))
      vim.uv.fs_utime("sudoku.data", os.time() + index * 5, os.time() + index * 5)
      vim.cmd(reload)
      editor.type("G" .. STATE .. "r1:write<CR>")
      editor.equal(editor.lines(), { A:sub(index + 1), entered({ [0] = "1" }) })
    end
  end,

  ["outside the cells of a sound line, keys are plain"] = function()
    check(A .. "0", {
      ["$x"] = A,
      ["$r1"] = A .. "1",
      ["A1<Esc>"] = A .. "01",
      ["$hxp"] = boards.fresh("07"),
      ["082lré"] = A:sub(1, 82) .. "é" .. A:sub(84) .. "0",
      ["0r<Esc>"] = A .. "0",
      ["Aa<Esc>0x"] = A:sub(2) .. "0a",
      ["yyp"] = { A .. "0", A .. "0" },
      ["0i<CR><Esc>"] = { "", A .. "0" },
      ["dd"] = "",
    })
  end,

  ["a shift is plain text, and clears no given"] = function()
    local line = boards.with_more_givens(7)
    local cases = { [">>u0r "] = boards.drawn(7, (boards.NEWSPAPER:gsub("%. %.", ". 3", 1))) }
    for _, keys in ipairs({ ">>", ">ip", "V>", "0<C-v>>", ">>u.", ":><CR>", ":g/w/><CR>", ":left 1<CR>", "A<C-t><Esc>" }) do
      cases[keys] = " " .. line
    end
    check(line, cases)
  end,

  ["a shift to the left is plain text"] = function()
    check(A, { ["<lt><lt>"] = A:sub(2), ["V2<lt>"] = A:sub(3), [":<lt><CR>"] = A:sub(2), ["A<C-d><Esc>"] = A:sub(2) })
  end,

  ["it can be turned off"] = function()
    vim.g.sudoku_typing = false
    check(A, { ["0x"] = A:sub(2), ["0i1<Esc>"] = "1" .. A })
  end,
}
