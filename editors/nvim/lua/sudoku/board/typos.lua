--- What the server suspects in a board's givens, and which of its fixes is chosen.
local Request = require("sudoku.board.request")

---@alias sudoku.Fix { title: string, givens: sudoku.Candidate[] }

---@class sudoku.Typos
---@field message? string
---@field fixes sudoku.Fix[]
---@field open integer[]
---@field choice? integer
---@field request? sudoku.OpenRequest
local Typos = {}
Typos.__index = Typos

---@param game sudoku.Game
---@return sudoku.Typos
function Typos.ask(game)
  local self = setmetatable({ fixes = {}, open = {} }, Typos)
  self.request = Request.ask(game.buf, "sudoku/typos", { anchor = game.anchor }, function(found)
    if found then
      self.message, self.fixes, self.open = found.message, found.fixes, found.open
      game.on_news()
    end
  end)
  return self
end

---@return sudoku.Fix?
function Typos:chosen()
  return self.fixes[self.choice]
end

--- None is chosen at first, since only the paper can say which is right.
---@return sudoku.Fix?
function Typos:choose_next()
  self.choice = #self.fixes > 0 and (self.choice or 0) % #self.fixes + 1 or nil
  return self:chosen()
end

---@return sudoku.Mark[]
function Typos:marks()
  local marks, fix = {}, self:chosen()
  for _, cell in ipairs(self.open) do
    table.insert(marks, { cell = cell, role = "open" })
  end
  for _, given in ipairs(fix and fix.givens or {}) do
    table.insert(marks, { cell = given.cell, role = "fix" })
  end
  return marks
end

return Typos
