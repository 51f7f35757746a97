local arranged = require "families.arranged"
local moves = require "mechanics.moves"
local say = require "mechanics.sentences"

local makonn = sower.rules {
  from = arranged,
  name = "Makonn",
  region = "Seychelles",
  source = "After de Voogt 2013, pp. 160-162, by way of the Digital Ludeme Project.",
  rules = {
    "There are four rows of ten holes, with one seed in each. Each player owns the two rows nearest them.",
    [[First, each player may `gather` their seeds and deal them out as they like (c1=3), and then says `done`. Once, a
      single seed that you deal into your inner row captures as in rule 6.]],
    say.SOW,
    say.LONE_SEEDS,
    say.RELAY,
    say.COLUMN,
    say.NO_SEEDS,
  },
  readings = {
    "Rule 2: the source lets a player arrange the seeds so as to capture, but does not say how, or how often.",
  },
  options = { holes = 10, seeds = { default = 1, min = 1, max = 1, about = "seeds in each hole at the start" } },
}

makonn.sowings = moves.lone_seeds_last

function makonn:place(s, hole, count)
  arranged.place(self, s, hole, count)
  if count == 1 and s:score() == 0 then self:capture(s, hole) end
end

return makonn
