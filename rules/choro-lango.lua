local going_back = require "families.going-back"
local readings = require "mechanics.readings"
local resowing = require "mechanics.resowing"

local choro = sower.rules {
  from = going_back,
  name = "Choro (Lango)",
  people = "Lango",
  region = "Northern Uganda",
  source = "After Driberg 1927b, pp. 186-187, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has two rows of eight holes, with two seeds in each. Your first turn starts from one of your two
      rightmost outer holes.]],
    resowing.SOW, resowing.INNER_HOLE,
    [[Sow the captured seeds as if you had lifted them from your outer hole in that column. If you captured only one,
      lift that hole and sow its seeds too.]],
    resowing.RELAY,
    [[Your four leftmost holes are turning holes. A lap from one may go clockwise (a1-), but only if it then captures.
      The seeds that it captures may go clockwise from the same hole, on the same condition.]],
    "If you can capture with a first lap counterclockwise, you must start with a capture, in either direction.",
    resowing.STUCK,
  },
  readings = { readings.RACE, "Rule 6: any lap of a turn may go clockwise, and not only the first." },
  counters = {
    opening = resowing.opening(2),
    turned_at = { kind = "hole", about = "where the last lap began, if it went clockwise" },
  },
}

choro.first_moves = resowing.outer_row
choro.captures_at = resowing.inner_hole

function choro:may_open(s, hole) return s:column(hole) >= 7 end

function choro:is_turning_hole(s, hole) return s:column(hole) <= 2 end

function choro:sowings(s)
  local must_capture = false
  for hole, seeds in s:filled_holes() do
    must_capture = must_capture or seeds > 1 and self:would_capture(s, hole, CCW)
  end
  if not must_capture then return going_back.sowings(self, s) end
  for hole, seeds in s:filled_holes() do
    if seeds > 1 and self:would_capture(s, hole, CCW) then s:offer(hole, CCW) end
    if seeds > 1 and self:may_go_back(s, hole) then s:offer(hole, CW) end
    s:forbid(hole, "you must start with a capture when you can")
  end
end

function choro:sow_from(s, _from, last)
  if s:hand() == 1 then s:lift(s:behind(last)) end
  return s:behind(last)
end

function choro:lap(s, from, way)
  s.turned_at = way == CW and from or nil
  return s:scatter(from, way)
end

function choro:has_choice(s, hole) return self:may_go_back(s, s.turned_at or hole) end

function choro:ways_on(s)
  s:offer(s.waiting, CCW)
  s:offer(s.turned_at or s.waiting, CW)
end

return choro
