-- The relays of Ethiopia and Kenya on two rows of twelve, in which the first lap of a move may not end in an occupied
-- hole of the mover's. A game writes `openings` and `open`, which stand in for `moves` and `play` in its first moves.
local across = require "mechanics.across"
local base = require "mechanics.base"
local relay = require "mechanics.relay"

local family = sower.rules {
  version = 1,
  readings = {
    "The limit on turns without a capture (the option `quiet`) is ours, so that play cannot go on for ever.",
    "A move whose sowing would never end may not be played.",
  },
  options = { quiet = { default = 200, min = 1, max = 10000, about = "turns without a capture that end the game" } },
  board = { rows = 2, columns = 12, seeds = 3 },
  counters = { opening = { start = 2, max = 2, about = "opening moves to come" } },
  quiet = "quiet",
}

function family:setup(s)
  for hole in s:holes() do
    if s:column(hole, s:owner(hole)) % 3 == 1 then s:put(hole, 0) end
  end
end

function family:moves(s)
  if s.opening == 0 then return base.moves(self, s) end
  for hole in s:filled_holes() do s:forbid(hole, "the opening move may not start there") end
  self:openings(s)
end

function family:play(s, hole, way)
  if s.opening > 0 then
    s.opening = s.opening - 1
    return self:open(s, hole, way)
  end
  hole = s:sow(hole, way)
  if not self:may_end_first_lap(s, hole) then s:refuse "the first lap may not end in an occupied hole of your own" end
  self:sow_on(s, hole, way)
end

function family:may_end_first_lap(s, hole) return s:is_enemy(hole) or s:seeds(hole) == 1 end

---The rest of a move whose first lap has ended in this hole.
function family:sow_on(s, hole, way)
  across.opposite(self, s, s:seeds(hole) == 1 and hole or relay.sow(self, s, hole, way))
end

return family
