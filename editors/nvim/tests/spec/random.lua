-- Seeded random keys at full speed, compared with tests/model.lua. SUDOKU_SEED tries another seed.
local boards = require("boards")
local editor = require("editor")
local model = require("model")

---@diagnostic disable-next-line: deprecated (0.11 has nothing else)
local diff = vim.text.diff or vim.diff

local ROUNDS, MOVES_A_ROUND = 30, 10
local START = { pattern = 0, state = 164 }

---@param seed integer
---@return fun(low: integer, high: integer): integer
local function generator(seed)
  return function(low, high)
    seed = seed * 48271 % 2147483647
    return low + seed % (high - low + 1)
  end
end

---@param seed integer
local function play(seed)
  local random = generator(seed)
  local game = model.new({ boards.PATTERN, boards.other(1):sub(1, 81), (" "):rep(81), boards.PATTERN })
  local register = "12 4"

  ---@param choices string
  local function one_of(choices)
    local at = random(1, #choices)
    return choices:sub(at, at)
  end

  -- Each returns its keys and plays them on the model. `width` cells from `cell` lie within the field.
  ---@type (fun(row: integer, field: Field, cell: integer, width: integer): string)[]
  local edits = {
    function(row, field, cell)
      local keys = "i"
      for index = 1, random(1, 8) do
        local key = one_of(index == 1 and "123456789" or "123456789 0aZ,<<>")
        if key == "<" and cell > 1 then
          keys, cell, row = keys .. "<BS>", cell - 1, game:write(row, field, cell - 1, " ")
        elseif key == ">" and cell <= 81 then
          keys, row = keys .. "<Del>", game:write(row, field, cell, " ")
        elseif key ~= "<" and key ~= ">" then
          keys, row, cell = keys .. key, game:write(row, field, cell, key)
        end
      end
      return keys .. "<Esc>"
    end,
    function(row, field, cell)
      local text = one_of("123456789") .. one_of("12 0a") .. one_of("789 z")
      game:write(row, field, cell, text)
      return "R" .. text .. "<Esc>"
    end,
    function(row, field, cell, width)
      local key = one_of("123456789 0a")
      game:write(row, field, cell, key:rep(width))
      return random(0, 1) == 0 and width .. "r" .. key or "v" .. ("l"):rep(width - 1) .. "r" .. key
    end,
    function(row, field, cell, width)
      register = game:field(row, field):sub(cell, cell + width - 1)
      game:write(row, field, cell, (" "):rep(width))
      return random(0, 1) == 0 and width .. "x" or "v" .. ("l"):rep(width - 1) .. "d"
    end,
    function(row, field, cell, width)
      local digit = one_of("123456789")
      game:write(game:write(row, field, cell, (" "):rep(width)), field, cell, digit)
      return '"_' .. width .. "s" .. digit .. "<Esc>"
    end,
    function(row, field, cell)
      local is_after = random(0, 1)
      game:write(row, field, cell + is_after, register)
      return is_after == 1 and "p" or "P"
    end,
    function(row, field, cell, width)
      game:write(row, field, cell, register .. (" "):rep(width - #register))
      return "v" .. ("l"):rep(width - 1) .. "P"
    end,
    function(row, field, cell, width)
      local last, digit = random(row, #game.boards), one_of("123456789")
      local command, text = unpack(({
        { "r" .. digit, digit:rep(width) },
        { '"_d', (" "):rep(width) },
        { "I" .. digit .. "<Esc>", digit },
        { '"_c' .. digit .. "<Esc>", digit .. (" "):rep(width - 1) },
      })[random(1, field == "state" and 4 or 3)])
      local keys = "<C-v>" .. ("j"):rep(last - row) .. ("l"):rep(width - 1) .. command
      for _ = row, last do
        row = game:write(row, field, cell, text) + 1
      end
      return keys
    end,
  }

  ---@return string keys
  local function move()
    local dice = random(1, 10)
    if dice <= 2 then
      return game:travel(-1) and "u" or ""
    elseif dice == 3 then
      return game:travel(1) and "<C-r>" or ""
    end
    local row, field = random(1, #game.boards), random(1, 6) == 1 and "pattern" or "state"
    -- Mostly near either end of the field, where edits meet each other and the separators.
    local cell = ({ random(1, 8), random(76, 81), random(1, 81) })[random(1, 3)]
    local keys = edits[random(1, #edits)](row, field, cell, random(1, math.min(5, 82 - cell)))
    game:end_undo_step()
    return ("%dG%d|%s"):format(row, START[field] + cell, keys)
  end

  ---@param bytes string
  ---@param keys string
  local function expect(bytes, keys)
    local difference = diff(boards.file(unpack(game:lines())), bytes)
    assert(difference == "", ("after %s\n%s"):format(keys, difference))
  end

  vim.notify = function() end ---@diagnostic disable-line: duplicate-set-field
  editor.open(boards.file(unpack(game:lines())))
  vim.fn.setreg('"', register)
  for _ = 1, ROUNDS do
    local keys = ""
    for _ = 1, MOVES_A_ROUND do
      keys = keys .. move()
    end
    editor.type(keys .. ":silent write<CR>")
    expect(editor.read(), keys)
  end
  while game:travel(-1) do
    editor.type("u")
    expect(boards.file(unpack(editor.lines())), "undoing everything")
  end
end

local tests = {}
for _, seed in ipairs(vim.env.SUDOKU_SEED and { tonumber(vim.env.SUDOKU_SEED) } or { 1, 2 }) do
  tests[("keys from seed %d agree with the model"):format(seed)] = function()
    play(seed)
  end
end
return tests
