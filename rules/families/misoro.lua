-- Tsoro in which some holes are misoro (one is a musoro), where a player may break off a relay.
local moves = require "mechanics.moves"

local family = sower.rules {
  from = "families.elimination",
  counters = { paused = { kind = "hole", about = "the musoro from which the player may sow on" } },
  marks = { musoro = { kind = "switch", about = "its owner may stop sowing here" } },
  words = { "stop" },
}

---Makes each player's outer hole in this column a musoro, with so many seeds.
function family:start_musoro(s, seeds, column)
  self:start_with(s, seeds, column, 1)
  for _, side in ipairs(SIDES) do s.musoro[s:hole(column, 1, side)] = true end
end

function family:sowings(s)
  if not s.paused then return moves.lone_seeds_last(self, s) end
  s:offer(s.paused)
  s:offer_word "stop"
  for hole in s:filled_holes() do s:forbid(hole, "sow on from the musoro, or stop") end
end

function family:sow(s, hole, way)
  repeat hole = s:sow(hole, way) until s:seeds(hole) == 1 or s.musoro[hole]
  s.paused = s:seeds(hole) > 1 and hole or nil
  if not s.paused then return self:capture(s, hole) end
  s.quiet = s.quiet + 1 -- since a player could sow on for ever
  s:again "the player may sow on from the musoro, or stop"
end

function family:choose(s) s.paused = nil end

return family
