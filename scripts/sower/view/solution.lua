-- What the solver found, in words.
local Lines = require "sower.view.lines"
local sides = require "sower.game.sides"

local CAUSES = { too_deep = "a line of play ran past 2,000 moves", interrupted = "interrupted", time = "out of time" }

---@param result sower.Solution
---@param stopped string? as from analysis/solve.lua
---@param style sower.Style
---@return string
return function(result, stopped, style)
  local lines, outcome = Lines.new(style), result.winner and sides.outcome(result.winner)
  if result.exact then
    lines:add("%s%s with perfect play.", outcome, (result.value or 0) ~= 0 and " by " .. math.abs(result.value) or "")
    if result.best then lines:paragraph(table.concat(result.line, " "), "Best line: ") end
  else
    lines:add("Not solved (%s).%s", CAUSES[stopped], outcome and (" %s."):format(outcome) or "")
    if result.low then lines:add("South's final margin is from %d to %d.", result.low, result.high) end
    lines:add("A short search prefers %s.", result.best)
  end
  lines:add("%d positions searched.", result.nodes)
  return tostring(lines)
end
