local refill = require "parts.refill"

local game = sower.rules {
  from = "awagagae",
  name = "Awagagae in Ludii",
  changes = {
    "A last seed in the opponent's claimed hole always goes to the opponent's store.",
    "Claims go by the rows of the first round, and a player may lift a won hole that they have claimed.",
    refill.ANY_SEED,
    "The players choose holes to refill in turn, and North has the last one unless South has three odd seeds.",
  },
}

function game:sowings(s)
  for hole, seeds in s:holes() do
    if seeds > 0 and self:holder(s, hole) == s.mover and s.claimed[hole] ~= s.opponent then s:offer(hole) end
  end
end

function game:may_claim(s, hole)
  return s:is_enemy(hole) and s:seeds(hole) == 4
end

function game:raid(s, hole)
  if s.claimed[hole] == s.opponent then s:move(hole, s:store(s.opponent), 1) end
end

game.may_fill = refill.own_holes_first

function game:is_refilled(s)
  if s:score(SOUTH) >= 4 or s:score(NORTH) >= 4 then return false end
  local side = s:score(SOUTH) == 3 and SOUTH or NORTH
  s:move(s:store(s:after(side)), s:store(side))
  for hole, seeds in s:holes() do
    if seeds == 0 then self:fill(s, side, hole) end
  end
  return true
end

game.is_ruined = refill.ruined_below(1)
refill.hole_by_hole(game)

return game
