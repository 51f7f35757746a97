local fours = require "mechanics.fours"
local laps = require "parts.laps"
local refill = require "parts.refill"
local relays = require "parts.relays"

local game = sower.rules {
  from = "gabata-wuqro",
  name = "Gabata (Wuqro) in Ludii",
  changes = {
    "South opens every round, by adding the near row to North's first hole and sowing that.",
    "The mover takes every four that a lap makes, but a lap right round the board misses some.",
    "The mover also takes the last four seeds.",
    laps.ENDS_EARLY,
    refill.ALL_IN_A_TURN,
    "Holes are filled from the left.",
    relays.STALE,
  },
  counters = relays.COUNTERS,
}

function game:openings(s)
  s:offer(s:hole(1, 1))
end

function game:open(s, _, way)
  for hole in s:own_holes() do
    s:move(hole, s:hole(6, 2))
  end
  self:open_stale(s, s:hole(6, 2), way)
end

function game:open_stale(s, hole, way)
  repeat
    s.relayed = hole
    hole = s:sow(hole, way)
  until s:seeds(hole) == 1
end

function game:lap(s, hole, way)
  hole = relays.lap_with_fours(self, s, hole, way)
  s.relayed = hole or s.relayed
  fours.take_the_last(self, s, s.mover)
  return hole
end

function game:next_opener(_s)
  return SOUTH
end

game.sow = relays.sow
game.capture_four = fours.to_mover
game.next_hole = game.from_the_left
refill.all_in_a_turn(game)
relays.stale(game)

return game
