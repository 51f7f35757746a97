local refill = require "parts.refill"
local wegs = require "parts.wegs"

local game = sower.rules {
  from = "gabata-shoa-and-adegrat",
  name = "Gabata (Shoa and Adegrat) in Ludii",
  changes = {
    wegs.OPENING,
    "It always claims the first hole of the far row, whoever has won that.",
    wegs.NONE_IF_EMPTY,
    wegs.STAYS_CLAIMED,
    wegs.ENDS_TURN,
    refill.ALL_IN_A_TURN,
  },
}

function game:openings(s)
  s:offer(s:hole(6, 1))
end

game.open = wegs.open
game.raid = wegs.raid
game.gather = wegs.gather
refill.all_in_a_turn(game, true)

return game
