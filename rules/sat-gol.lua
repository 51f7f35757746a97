local pussa = require "mechanics.pussa"

local gol = sower.rules {
  version = 1,
  name = "Sat Gol",
  region = "Central India",
  source = "After Das Gupta 1924, pp. 167-168, by way of the Digital Ludeme Project.",
  rules = {
    "Seven holes make a circle, with four seeds in each. Both players may lift any of them.",
    [[Lift a hole and sow its seeds counterclockwise, one to a hole. Then lift the hole after your last seed, and
      sow on.]],
    "If that hole is empty, capture the hole beyond it, and your turn ends.",
    "Your opponent must then start from the next hole that holds seeds.",
    "The game ends when no more seeds can be captured. The player who has captured more wins.",
  },
  readings = {
    "Rule 4: we look on from the hole where the last seed fell. So only the first move is a free choice.",
    "Rule 5: that is when one seed is left, or after 20 turns in a row without a capture.",
    "If a sowing would never end, the game is counted as it stood before that move.",
  },
  options = { seeds = { default = 4, min = 1, max = 16, about = "seeds in each hole at the start" } },
  board = { rows = 1, columns = 7, seeds = "seeds", shared = "a1-g1", ring = true },
  counters = { due = { kind = "hole", about = "where the next move starts" } },
  facts = { asymmetric = true },
  quiet = 20,
}

function gol:moves(s)
  for hole in s:filled_holes() do
    if hole == (s.due or hole) then s:offer(hole) else s:forbid(hole, "the move must start from the next seeds") end
  end
end

function gol:play(s, hole, way)
  hole = pussa.sow(self, s, hole, way)
  pussa.beyond(self, s, hole, way)
  while s:seeds(hole) == 0 do hole = s:next(hole, way) end
  s.due = hole
end

function gol:endless(s) self:count(s, "the sowing would never end") end

gol.ending = pussa.last_seed

return gol
