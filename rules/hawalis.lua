local moves = require "mechanics.moves"
local say = require "mechanics.sentences"

local hawalis = sower.rules {
  from = "families.elimination",
  name = "Hawalis",
  people = "Omani",
  region = "Muscat, Oman",
  source = "After de Voogt 2003, pp. 95-97, by way of the Digital Ludeme Project.",
  rules = {
    "There are four rows of seven holes, with two seeds in each. Each player owns the two rows nearest them.",
    say.SOW,
    say.LONE_SEEDS,
    "If the last seed falls into your inner row, capture the seeds in the one enemy hole that faces it.",
    say.NO_SEEDS,
  },
  readings = {
    "Rule 2: the source has no relay, so a move is one lap.",
    "Rule 5: the source ends the game there, but does not name the winner.",
  },
  options = { holes = 7 },
}

hawalis.sowings = moves.lone_seeds_last
hawalis.sow = hawalis.one_lap

function hawalis:capture(s, hole)
  if s:is_inner(hole) then s:capture(s:opposite(hole), "facing the last seed") end
end

return hawalis
