local lanka = require "parts.sri-lanka"

local game = sower.rules {
  from = "daramuti",
  name = "Daramuti in Ludii",
  changes = { lanka.LONE_SEEDS, lanka.REFILL, lanka.NO_PUTA, "A puta can be captured, and captures nothing." },
}

lanka.rounds(game)

function game:lap(s, hole, way)
  hole = s:sow(hole, way)
  if s:seeds(hole) > 1 then return hole end
  s:capture(s:opposite(hole))
end

return game
