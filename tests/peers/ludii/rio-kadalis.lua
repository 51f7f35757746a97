local laps = require "parts.laps"
local refill = require "parts.refill"

local game = sower.rules {
  from = "rio-kadalis",
  name = "Rio Kadalis in Ludii",
  changes = {
    laps.LATE_FOURS,
    "A round ends as soon as either player has no seeds, and North always takes the rest.",
    refill.HOLE_BY_HOLE,
  },
}

function game:sow(s, hole, way)
  repeat
    local lifted, seeds = hole, s:seeds(hole)
    hole = s:sow(hole, way)
    if s:seeds(hole) == 4 then s:capture(hole) end
    laps.late_fours(self, s, lifted, seeds - 1)
  until s:seeds(hole) <= 1
end

function game:gather(s)
  for hole in s:holes() do
    s:award(hole, NORTH)
  end
end

game.round_is_over = game.either_is_out
refill.hole_by_hole(game)

return game
