local claims = require "mechanics.claims"
local refill = require "parts.refill"

local game = sower.rules {
  from = "um-el-banat",
  name = "Um el Banat in Ludii",
  changes = {
    "Claims go by the rows of the first round, and a four in the mover's own row ends the turn.",
    "A claimed hole that is emptied is no longer claimed.",
    refill.ANY_SEED,
    refill.ALL_IN_A_TURN,
    "The winner fills first.",
  },
}

function game:may_claim(s, hole)
  return s:seeds(hole) == 4
end

function game:claim(s, hole)
  if s:is_enemy(hole) then s.claimed[hole] = s.mover end
end

function game:raid(s, hole)
  claims.raid_and_move_again(self, s, hole)
  if s:seeds(hole) == 0 then s.claimed[hole] = nil end
end

game.is_ruined = refill.ruined_below(1)
refill.all_in_a_turn(game)
refill.gives_up_odd_seeds(game)
refill.winner_first(game)

return game
