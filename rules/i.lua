local lap = require "mechanics.lap"
local moves = require "mechanics.moves"

local i = sower.rules {
  from = "families.harvest",
  name = "I",
  people = "Dogon",
  region = "Mali",
  source = "After Griaule 1938, pp. 166-168, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of three holes, with four seeds in each. The rows may be up to seven holes long.",
    "Lift a hole of your row that holds two or more, and sow its seeds counterclockwise, one to a hole.",
    "If the last seed makes 2 or 3, in either row, capture that hole, and each hole beside it that holds 2 or 3.",
    "A player with no hole of two or more passes.",
    "The game ends when neither player can move. The larger store wins, and seeds on the board do not count.",
  },
  readings = {
    [[Rule 3: we take "adjacent" to mean the one hole on each side, in the same row.]],
    "Rule 5: the source does not say when play ends, or who has the seeds that are left.",
  },
  options = { holes = 3 },
}

i.moves = moves.two_or_more
i.harvest = lap.with_neighbours

function i:is_prey(s, hole) return s:seeds(hole) == 2 or s:seeds(hole) == 3 end

i.ending = i.end_on_lone_seeds

return i
