-- How Ludii plays the games of claimed holes.
local claims = require "mechanics.claims"
local refill = require "refill"
local relays = require "relays"

local wegs = {}

wegs.EITHER_ROW = "A hole can be claimed in either row."
wegs.NONE_IF_EMPTY = "A last seed in an empty claimed hole captures nothing."
wegs.STAYS_CLAIMED = "A claimed hole that is empty at the end of a round stays claimed in the next."
wegs.ENDS_TURN = "A capture from a claimed hole ends the turn."
wegs.TAKE_TURNS = "The players take turns to begin a round."
wegs.OPENING = "The opening move that claims a hole leaves the threes and fives the other way round."
wegs.ADOWA = "A hole can be claimed before its first seeds have moved, and even if it is the opponent's only one."

function wegs.raid(self, s, hole)
  if s:seeds(hole) > 1 then claims.raid(self, s, hole) end
end

function wegs.gather(self, s)
  for hole, seeds in s:holes() do
    s:award(hole, s.claimed[hole] or self:holder(s, hole))
    if seeds > 0 then s.claimed[hole] = nil end
  end
end

function wegs.any_four(_, s, hole)
  return s:seeds(hole) == 4
end

-- Claims the first hole of the far row, and pairs off the ten holes after it.
function wegs.open(self, s)
  local hole = s:hole(self.opt.holes, 2)
  s.claimed[hole] = s.mover
  for _ = 2, self.opt.holes do
    s:move(s:next(hole), s:next(s:next(hole)), 1)
    hole = s:next(s:next(hole))
  end
end

-- Claims in either row, lots for the odd hole, and openers in turn. The game declares `relays.COUNTERS`.
function wegs.as_in_shoa(game)
  game.may_claim = wegs.any_four
  game.is_ruined = refill.ruined_below(2)
  function game:next_opener(s)
    return s.played % 2 == 0 and NORTH or SOUTH
  end
  function game:lap(s, hole, way)
    if s:laps() > 0 then s.relayed = hole end
    return s:sow(hole, way)
  end
  refill.all_in_a_turn(game, true)
  relays.stale(game)
end

function wegs.as_in_adowa(game)
  game.may_claim = claims.four_of_the_opponent
  game.raid = wegs.raid
  game.gather = wegs.gather
  function game:claim(s, hole)
    s.claimed[hole] = s.mover
  end
  refill.all_in_a_turn(game)
end

return wegs
