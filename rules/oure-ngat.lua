local lap = require "mechanics.lap"

local ngat = sower.rules {
  from = "families.harvest",
  name = "Oure Ngat",
  aliases = { "Ouré Ngat", "Uré Ngat" },
  region = "Senegal",
  source = "After Béart 1955, p. 511, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of four piles, with six seeds in each.",
    "Lift a pile of your row. Put the first seed back in its place, and sow the rest counterclockwise, one to a pile.",
    "Then capture every pile on the board that holds 2, 4 or 6.",
    "A player with no seeds passes. The game ends when no pile holds more than one seed, and the larger store wins.",
  },
  readings = {
    "Rule 2: a lone seed may be lifted, and so stays where it is.",
    "Rule 4: the source plays until all are captured, but lone seeds can never meet. They count for nobody.",
  },
  options = { holes = 4, seeds = 6 },
}

ngat.lap = lap.from_origin
ngat.harvest = lap.everywhere

function ngat:is_prey(s, hole) return s:seeds(hole) == 2 or s:seeds(hole) == 4 or s:seeds(hole) == 6 end

ngat.ending = ngat.end_on_lone_seeds

return ngat
