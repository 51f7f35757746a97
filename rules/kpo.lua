local endings = require "mechanics.endings"
local lap = require "mechanics.lap"

local kpo = sower.rules {
  from = "families.harvest",
  name = "Kpo",
  aliases = { "Poo" },
  people = "Vei",
  region = "West Africa",
  source = "After Culin 1896, pp. 603-604, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    "Lift a hole of your row and sow its seeds counterclockwise, one to a hole.",
    "If the last seed makes 2 or 3, in either row, capture that hole alone.",
    "The game ends when the player to move has no move. Each player adds their own row, and the larger store wins.",
  },
  readings = {
    "Rule 4: the source does not say when play ends, or who has the seeds that are left.",
    [[This is the game for two. Three or four can also play, with three seeds to a hole, sowing either way and capturing
      from the hole after the last seed. Those forms are not offered here.]],
  },
}

kpo.harvest = lap.last_hole

function kpo:is_prey(s, hole) return s:seeds(hole) == 2 or s:seeds(hole) == 3 end

kpo.stuck = endings.no_move
kpo.count = endings.count_with_sides

return kpo
