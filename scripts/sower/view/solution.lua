-- What the solver found, in words.
local Lines = require "sower.view.lines"
local layout = require "sower.base.layout"
local sides = require "sower.game.sides"
local text = require "sower.base.text"

local view = {}

local CAUSES = { too_deep = "a line of play ran past 2,000 moves", interrupted = "interrupted", time = "out of time" }

---@param found sower.Proven|sower.Verdict one whose winner is known
---@return string
function view.outcome(found)
  return sides.outcome(found.winner) .. ((found.value or 0) ~= 0 and " by " .. math.abs(found.value) or "")
end

local function summary(found)
  if found.exact then return view.outcome(found) end
  local margin = found.low and ("; South's margin is from %d to %d"):format(found.low, found.high) or ""
  return (found.winner and view.outcome(found) or "Not solved") .. margin
end

---@param result sower.Solution
---@param stopped string? what cut the work short
---@param style sower.Style
---@return string
function view.one(result, stopped, style)
  local lines, rows = Lines.new(style), {}
  if result.exact then
    lines:add("%s with perfect play.", view.outcome(result))
    if result.line[1] then lines:paragraph(table.concat(result.line, " "), "Best line: ") end
  else
    lines:add("Not solved (%s).%s", CAUSES[stopped], result.winner and (" %s."):format(view.outcome(result)) or "")
    if result.low then lines:add("South's final margin is from %d to %d.", result.low, result.high) end
    lines:add("A short search prefers %s.", result.best)
  end
  for i, found in ipairs(result.moves or {}) do
    rows[i] = { found.move, summary(found) }
  end
  if rows[1] then lines:add(layout.columns(rows, "  ")) end
  lines:add("%d positions searched.", result.nodes)
  return tostring(lines)
end

---@param results sower.Solution[]
---@return string
function view.table(results)
  local rows = { { "Game", "With perfect play", "Best" } }
  for _, result in ipairs(results) do
    rows[#rows + 1] = { text.line(result.game), summary(result), result.line[1] or "" }
    for _, found in ipairs(result.moves or {}) do
      rows[#rows + 1] = { "  " .. found.move, summary(found) }
    end
  end
  return layout.columns(rows)
end

return view
