--- Adds up byte splices, made in any order, to the net differences between two texts.

---@class sudoku.Splice
---@field from integer the offset in the old text
---@field old integer bytes removed
---@field new integer bytes inserted

--- Split at the latest splice like a gap buffer, so that a pass up or down a long file is linear.
---@class sudoku.Splices
---@field private above sudoku.Splice[] first to last
---@field private below sudoku.Splice[] last to first
---@field private growth integer bytes gained in `above`
local Splices = {}
Splices.__index = Splices

---@return sudoku.Splices
function Splices.new()
  return setmetatable({ above = {}, below = {}, growth = 0 }, Splices)
end

---@private
---@param splice sudoku.Splice
function Splices:push(splice)
  table.insert(self.above, splice)
  self.growth = self.growth + splice.new - splice.old
end

---@private
---@return sudoku.Splice
function Splices:pop()
  local splice = table.remove(self.above)
  self.growth = self.growth - splice.new + splice.old
  return splice
end

--- Splices that touch become one, so a deletion and a put at one spot are a replacement.
---@param at integer the offset in the text as it is now
---@param old integer
---@param new integer
function Splices:add(at, old, new)
  local above, below = self.above, self.below
  while #below > 0 and below[#below].from + self.growth <= at + old do
    self:push(table.remove(below))
  end
  local first, last, gain = at, at + old, new - old
  while #above > 0 and above[#above].from + above[#above].old + self.growth >= at do
    local splice = self:pop()
    local start = splice.from + self.growth
    if start > at + old then
      table.insert(below, splice)
    else
      first, last = math.min(first, start), math.max(last, start + splice.new)
      gain = gain + splice.new - splice.old
    end
  end
  local length = last - first + new - old
  self:push({ from = first - self.growth, old = length - gain, new = length })
end

---@return sudoku.Splice[] splices first to last
function Splices:list()
  while #self.below > 0 do
    self:push(table.remove(self.below))
  end
  return self.above
end

return Splices
