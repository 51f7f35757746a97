-- The games of the Ila, in which each player sows clockwise once, and then chooses a direction for good.
local relay = require "mechanics.relay"

local family = sower.rules {
  from = "families.elimination",
  readings = { "Rule 3: each player chooses their own direction." },
  options = { holes = 7 },
  marks = {
    cw = { kind = "switch", about = "on a leftmost outer hole: its owner has chosen to sow clockwise" },
    ccw = { kind = "switch", about = "on a leftmost outer hole: its owner has chosen to sow counterclockwise" },
  },
}

function family:opening_moves() return 2 end

function family:openings(s)
  for hole in s:filled_holes() do
    s:offer(hole, CW)
    s:forbid(hole, "your first move must go clockwise")
  end
end

family.open = relay.play

function family:sowings(s)
  local home = s:hole(1, 1)
  for hole in s:filled_holes() do
    if not s.cw[home] then s:offer(hole, CCW) end
    if not s.ccw[home] then s:offer(hole, CW) end
    s:forbid(hole, "you must keep to the direction of your second move")
  end
end

function family:sow(s, hole, way)
  s.cw[s:hole(1, 1)], s.ccw[s:hole(1, 1)] = way == CW, way == CCW
  relay.play(self, s, hole, way)
end

return family
