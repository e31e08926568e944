--- One step of help, and how far the player has gone into it: the nudge, then each part.
local Request = require("sudoku.board.request")
local say = require("sudoku.language").say

---@alias sudoku.Mark { cell: integer, digit?: integer, role: string }
---@alias sudoku.Part { text: string, marks: sudoku.Mark[] }

---@class sudoku.Step
---@field name? string
---@field guide? string
---@field nudge string
---@field area integer[]
---@field parts sudoku.Part[]
---@field legend { role: string, label: string }[]
---@field eliminate sudoku.Candidate[]
---@field restore? sudoku.Candidate[]
---@field place? sudoku.Candidate

---@class sudoku.Help
---@field step? sudoku.Step nil until the server answers
---@field stage number 0 is the nudge, and the parts count from 1
---@field request? sudoku.OpenRequest
local Help = {}
Help.__index = Help

---@param game sudoku.Game
---@return sudoku.Help
function Help.ask(game)
  local self = setmetatable({ stage = 0 }, Help)
  local params = { anchor = game.anchor, struck = game.struck }
  self.request = Request.ask(game.buf, "sudoku/step", params, function(step, failure)
    self.step = step or { nudge = failure or "", area = {}, parts = {}, legend = {}, eliminate = {} }
    self:go_to(self.stage)
    game.on_news()
  end)
  return self
end

---@param stage number
function Help:go_to(stage)
  self.stage = math.max(self.step and math.min(stage, #self.step.parts) or stage, 0)
end

---@return boolean
function Help:is_at_conclusion()
  return self.step ~= nil and self.stage > 0 and self.stage == #self.step.parts
end

--- What a stage says and marks.
---@param stage? number the present one if nil
---@return sudoku.Part
function Help:part(stage)
  local step = self.step
  if not step then
    return { text = say("step.looking"), marks = {} }
  end
  local area = vim.tbl_map(function(cell)
    return { cell = cell, role = "area" }
  end, step.area)
  return step.parts[stage or self.stage] or { text = step.nudge, marks = area }
end

return Help
