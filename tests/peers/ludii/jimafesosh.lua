local refill = require "parts.refill"
local relays = require "parts.relays"

local game = sower.rules {
  from = "jimafesosh",
  name = "Jimafesosh in Ludii",
  changes = {
    relays.OPENS_ONCE,
    "The last seed goes by the rows of the first round.",
    refill.ANY_SEED,
    refill.HOLE_BY_HOLE,
  },
}

game.gather = refill.gather_by_rows
game.is_ruined = refill.ruined_below(1)
refill.hole_by_hole_with_lots(game)
relays.opens_once(game)

return game
