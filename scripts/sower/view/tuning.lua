-- What `tune` found, in words.
local Lines = require "sower.view.lines"
local layout = require "sower.base.layout"
local match = require "sower.view.match"
local spec = require "sower.game.spec"
local text = require "sower.base.text"

local function verdict(test)
  if (test.elo_low or -1) > 0 then return "The new values are stronger." end
  if (test.elo_high or 1) < 0 then return "The new values are weaker: keep the old ones, or tune with more --games." end
  return "This match cannot tell the new values from the old."
end

---@param tuned sower.Tuned
---@param weights sower.Weight[]
---@param style sower.Style
---@return string
return function(tuned, weights, style)
  local lines, rows = Lines.new(style), { { "Weight", "From", "To", "" } }
  for i, weight in ipairs(weights) do
    local value = tuned.weights[weight.name]
    local is_at_end = value == weight.min or value == weight.max
    rows[i + 1] = { weight.name, spec.show(weight.start), spec.show(value), is_at_end and "the end of its range" or "" }
  end
  lines:add("%s: tuned over %s (seed %d).", text.line(tuned.game), text.count(tuned.games, "game"), tuned.seed)
  lines:add("\n%s\n", layout.columns(rows))
  lines:add("Against the starting values: %s", match.record(tuned.test))
  lines:add("%s The tuned bot is:\n%s", verdict(tuned.test), text.line(tuned.spec))
  return tostring(lines)
end
