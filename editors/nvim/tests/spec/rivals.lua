-- A user and a stand-in for the game fill the same boards, in an order that a seed decides.
local boards = require("boards")
local editor = require("editor")

local STEPS = 120
local SEED = tonumber(vim.env.SUDOKU_SEED) or 1
local SAVES = { ":write<CR>", ":update<CR>", ":wall<CR>", ":Sudoku save<CR>" }
local PAUSES = { "doautocmd FocusGained", "doautocmd CursorHold", "doautocmd TextChanged", "checktime" }

---@alias sudoku.test.Entry { offset: integer, digit: string, is_mine: boolean, is_undone?: boolean }

local function digit_at(line, offset)
  return line:sub(165 + offset, 165 + offset)
end

local function cell_name(offset)
  local box, cell = math.floor(offset / 9), offset % 9
  return ("r%dc%d"):format(math.floor(box / 3) * 3 + math.floor(cell / 3) + 1, box % 3 * 3 + cell % 3 + 1)
end

local function play(seed)
  -- Neovim may draw from math.random too.
  local state = seed * 7919
  local function random(count)
    state = state * 48271 % 2147483647
    return state % count + 1
  end

  ---@type sudoku.test.Entry[]
  local entries = {}
  local log, memory, last_saved = {}, boards.fresh(7), ""
  vim.api.nvim_create_autocmd("BufWritePost", {
    callback = function()
      last_saved = editor.lines()[1]
    end,
  })

  --- Picks an empty cell, and mostly its right digit.
  local function new_entry(line, is_mine)
    for _ = 1, 20 do
      local offset = random(81) - 1
      if digit_at(line, offset) == " " then
        local digit = random(5) > 1 and boards.SOLUTION:sub(offset + 1, offset + 1) or tostring(random(9))
        -- In the file, the game's digit looks just like a saved one whose undo is not saved yet.
        local is_undone = not is_mine
          and digit_at(last_saved, offset) == digit
          and vim.iter(entries):any(function(entry)
            return entry.is_undone and entry.offset == offset and entry.digit == digit
          end)
        table.insert(entries, { offset = offset, digit = digit, is_mine = is_mine, is_undone = is_undone })
        table.insert(log, ("%s enters %s in %s"):format(is_mine and "user" or "game", digit, cell_name(offset)))
        return offset, digit
      end
    end
  end

  local function game_writes()
    local offset, digit = new_entry(memory, false)
    memory = offset and boards.with_cell(memory, offset, "u", digit) or memory
    editor.game_writes(boards.file(memory), random(3) == 1)
  end

  local is_ending = false
  local questions = editor.answer(function(question, choices)
    local choice = choices[not is_ending and random(5) == 1 and #choices or 1]
    table.insert(log, question .. " -> " .. choice)
    if not is_ending and random(6) == 1 then
      game_writes()
    end
    return choice
  end)

  local function type(keys)
    table.insert(log, keys)
    editor.type(keys)
  end

  --- What the user takes back of their own is theirs to lose, and so is the same digit from the game.
  local function travel(keys)
    local before = editor.lines()[1]
    type(keys)
    local after, undone = editor.lines()[1], {}
    for _, entry in ipairs(entries) do
      local is_gone = digit_at(before, entry.offset) == entry.digit and digit_at(after, entry.offset) ~= entry.digit
      undone[entry.offset] = undone[entry.offset] or is_gone and entry.is_mine and entry.digit
    end
    for _, entry in ipairs(entries) do
      entry.is_undone = entry.is_undone or undone[entry.offset] == entry.digit
    end
  end

  editor.open(boards.file(memory))
  for _ = 1, STEPS do
    local action = random(20)
    if action <= 5 then
      local offset, digit = new_entry(editor.lines()[1], true)
      editor.type(offset and ("0%dlr%s"):format(164 + offset, digit) or "")
    elseif action <= 8 then
      game_writes()
    elseif action == 9 then
      table.insert(log, "the game starts")
      memory = editor.read():sub(1, -3)
    elseif action <= 13 then
      type(SAVES[random(#SAVES)])
    elseif action <= 16 then
      travel("u")
    elseif action == 17 then
      travel("<C-r>")
    else
      type((":%s<CR>"):format(PAUSES[random(#PAUSES)]))
    end
    -- Offers are scheduled. Left waiting, they would run at a moment that the server's speed decides.
    local is_drained = false
    vim.schedule(function()
      is_drained = true
    end)
    editor.await("the offers", function()
      return is_drained
    end)
  end
  is_ending = true
  type(":write<CR>")

  local saved, told = editor.read(), table.concat(questions, "\n")
  editor.equal(saved, boards.file(unpack(editor.lines())))
  assert(#questions > 0, "the two never met")
  for _, entry in ipairs(entries) do
    local name = cell_name(entry.offset)
    local is_named = told:find(("%s: %%a+ %s gave way"):format(name, entry.digit))
    local is_kept = digit_at(saved, entry.offset) == entry.digit
    assert(
      is_kept or is_named or entry.is_undone,
      ("%s\n%s in %s is lost"):format(table.concat(log, "\n"), entry.digit, name)
    )
  end
end

local tests = {}

for seed = SEED, SEED + 3 do
  tests[("every entry of the user and the game is kept or named, seed %d"):format(seed)] = function()
    play(seed)
  end
end

return tests
