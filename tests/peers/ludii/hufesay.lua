local across = require "mechanics.across"
local laps = require "parts.laps"
local refill = require "parts.refill"
local relays = require "parts.relays"

local game = sower.rules {
  from = "hufesay",
  name = "Hufesay in Ludii",
  changes = {
    "Captures go by the rows of the first round, whoever has won the holes.",
    "A round ends as soon as either row is empty.",
    laps.ENDS_EARLY,
    refill.NEEDS_A_HOLE,
    refill.ALL_IN_A_TURN,
    "Holes are filled from the left, by the winner first, and the loser takes two odd seeds without lots.",
  },
}

game.sow = relays.sow

function game:lap(s, hole, way)
  hole = s:sow(hole, way)
  if s:seeds(hole) > 1 then return hole end
  across.opposite(self, s, hole)
end

game.round_is_over = refill.a_row_is_empty
game.is_ruined = refill.ruined_below(4)
game.next_hole = game.from_the_left
refill.all_in_a_turn(game)
refill.gives_up_odd_seeds(game)
refill.winner_first(game)

return game
