local laps = require "parts.laps"
local openings = require "mechanics.openings"
local refill = require "parts.refill"
local relays = require "parts.relays"

local game = sower.rules {
  from = "lamosh",
  name = "Lamosh in Ludii",
  changes = {
    "The opening move holds no seed back, and captures three.",
    relays.OPENS_ONCE,
    laps.LATE_FOURS,
    refill.NORTH_TAKES_THE_REST,
    refill.HOLE_BY_HOLE,
    "Three odd seeds make a hole by themselves, and a hole that nobody fills has no owner.",
  },
}

function game:open(s, hole)
  openings.pair_off(self, s, s:next(hole), 1)
  s:capture(s:next(hole))
end

function game:portion(s, side)
  return s:score(side) >= 3 and self:whatever_is_left(s, side) or 0
end

game.sow = relays.sow_with_fours
game.round_is_over = game.either_is_out
game.gather = refill.north_takes_the_rest
game.is_ruined = refill.ruined_below(3)
refill.hole_by_hole(game)
refill.unfilled_holes_are_free(game)
relays.opens_once(game)

return game
