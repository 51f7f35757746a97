local laps = require "parts.laps"
local refill = require "parts.refill"
local relays = require "parts.relays"

local game = sower.rules {
  from = "mewelad",
  name = "Mewelad in Ludii",
  changes = { laps.LATE_FOURS, refill.NORTH_TAKES_THE_REST, refill.HOLE_BY_HOLE },
}

game.sow = relays.sow_with_fours
game.round_is_over = game.either_is_out
game.gather = refill.north_takes_the_rest
refill.hole_by_hole(game)

return game
