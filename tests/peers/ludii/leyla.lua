local claims = require "mechanics.claims"
local refill = require "parts.refill"
local rounds = require "families.rounds"

local game = sower.rules {
  from = "leyla",
  name = "Leyla in Ludii",
  changes = {
    "A round ends as soon as either player has no move.",
    "A player who ends a round with three seeds is still in the game.",
    "The players choose holes to refill in turn, until they have as many each and one store is empty.",
    "A player who is down to two or three seeds takes what they lack from the other, and never pays it back.",
  },
}

game.round_is_over = game.either_is_out
game.gather = claims.gather
game.is_ruined = refill.ruined_below(3)
game.refill = game.refill_in_turns
game.moves = rounds.moves

function game:fill(s, side, hole)
  rounds.fill(self, s, side, hole)
  if s:score() == 1 then s:move(s:store(), s:store(s.opponent)) end
  if s:score() == 2 or s:score() == 3 then
    s:move(s:store(s.opponent), s:store(), math.min(4 - s:score(), s:score(s.opponent)))
  end
end

function game:is_refilled(s)
  return s:seeds_on(SOUTH) == s:seeds_on(NORTH) and s:score(SOUTH) * s:score(NORTH) == 0
end

return game
