local claims = require "mechanics.claims"
local refill = require "parts.refill"
local wegs = require "parts.wegs"

local game = sower.rules {
  from = "qelat",
  name = "Qelat in Ludii",
  changes = {
    "A last seed in the opponent's claimed hole captures two seeds, or nothing if that hole was empty.",
    refill.ANY_SEED,
    wegs.STAYS_CLAIMED,
    refill.ALL_IN_A_TURN,
  },
}

function game:raid(s, hole)
  if s.claimed[hole] == s.mover or s:seeds(hole) == 1 then return end
  claims.take_two(self, s, hole)
  s:again()
end

function game:is_ruined(s, side)
  return s:score(side) == 0
end

game.gather = wegs.gather
refill.all_in_a_turn(game, true)

return game
