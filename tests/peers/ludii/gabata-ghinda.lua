local laps = require "parts.laps"
local refill = require "parts.refill"
local relays = require "parts.relays"

local game = sower.rules {
  from = "gabata-ghinda",
  name = "Gabata (Ghinda) in Ludii",
  changes = {
    laps.LATE_FOURS,
    "A round ends as soon as either player has no seeds.",
    laps.ENDS_EARLY,
    relays.OPENS_ONCE,
    refill.ALL_IN_A_TURN,
    "Holes are filled from the left, and lots settle two odd seeds.",
  },
}

game.sow = relays.sow
game.lap = relays.lap_with_fours
game.round_is_over = game.either_is_out
game.next_hole = game.from_the_left
refill.all_in_a_turn(game, true)
relays.opens_once(game)

return game
