local lanka = require "parts.sri-lanka"
local laps = require "parts.laps"

local game = sower.rules {
  from = "walak-pussa",
  name = "Walak-Pussa in Ludii",
  changes = {
    "The hole of the last seed is sown on, and not the next. A last seed in an empty hole captures the next, and up to three more.",
    lanka.LONE_SEEDS,
    lanka.REFILL,
    lanka.NO_PUTA,
    laps.IGNORES_CLOSED,
  },
}

lanka.rounds(game)

function game:lap(s, hole, way)
  hole = s:sow(hole, way)
  if s:seeds(hole) > 1 then return hole end
  for steps = 1, 7, 2 do
    if s:capture(laps.ahead(self, s, hole, steps * way)) == 0 then return end
    if s:seeds(laps.ahead(self, s, hole, (steps + 1) * way)) > 0 then return end
  end
end

return game
