-- The opening of the Didinga and the Acholi, in which the outer row captures until a seed reaches the inner row.
-- A game of families.resown declares the counter `turned`, and takes the three steps.
local resowing = require "mechanics.resowing"
local resown = require "families.resown"

local back = {
  RULE = [[Each player's first turn starts in their outer row. Until one of its seeds has fallen into the inner row,
    a lap that ends in an occupied outer hole captures as if that were an inner hole.]],
  READING = [[The source does not say what a capture from the outer row takes. Here it takes both holes, like any
    other.]],
  TURNED = { kind = "switch", about = "a seed of this first turn has reached the inner row" },
}

function back.lap(self, s, from, way)
  if s.opening > 0 and (way == CW or s:column(from) + s:hand() > self.opt.holes) then s.turned = true end
  return s:scatter(from, way)
end

function back.captures_at(self, s, last)
  local may_capture = s:is_inner(last) or s.opening > 0 and not s.turned
  return may_capture and s:seeds(last) > 1 and resowing.column_is_full(self, s, last)
end

function back.end_turn(self, s, last)
  s.turned = false
  resown.end_turn(self, s, last)
end

return back
