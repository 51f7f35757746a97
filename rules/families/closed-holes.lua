-- Games of several rounds in which a hole that is left empty drops out of play for the round.
local rounds = require "families.rounds"

local family = sower.rules {
  from = rounds,
  marks = { closed = { kind = "switch", about = "out of play for this round" } },
}

function family:refill(s)
  for hole in s:holes() do s.closed[hole] = false end
  rounds.refill(self, s)
end

function family:begin_round(s)
  for hole, seeds in s:holes() do s.closed[hole] = seeds == 0 end
  rounds.begin_round(self, s)
end

return family
