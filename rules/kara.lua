local endings = require "mechanics.endings"
local lap = require "mechanics.lap"

local kara = sower.rules {
  from = "families.harvest",
  name = "Kara",
  aliases = { "Kâra" },
  people = "Baggara",
  region = "Sudan",
  source = "After Davies 1925, p. 142, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of three holes, with seven seeds in each.",
    "Lift a hole of your row and sow its seeds counterclockwise, one to a hole.",
    [[If the last seed falls into your opponent's row, or into your own rightmost hole, capture every hole of your
      opponent's that you sowed into and that now holds 2, 4 or 6.]],
    "The game ends when the player to move has no move. Each player adds their own row, and the larger store wins.",
  },
  readings = {
    "Any number can play, each with three holes. This is the game for two.",
    "Rule 4: the source does not say when play ends, or who has the seeds that are left.",
  },
  options = { holes = 3, seeds = 7 },
}

function kara:play(s, hole, way)
  local seeds, last = s:seeds(hole), s:sow(hole, way)
  if s:owns(last) and s:column(last) < self.opt.holes then return end
  for _ = 1, seeds do
    hole = s:next(hole, way)
    if s:is_enemy(hole) then lap.last_hole(self, s, hole) end
  end
end

function kara:is_prey(s, hole) return s:seeds(hole) == 2 or s:seeds(hole) == 4 or s:seeds(hole) == 6 end

kara.stuck = endings.no_move
kara.count = endings.count_with_sides

return kara
