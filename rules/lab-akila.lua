local endings = require "mechanics.endings"
local evens = require "mechanics.evens"
local readings = require "mechanics.readings"

local akila = sower.rules {
  from = "families.two-rows",
  name = "La'b Akila",
  region = "Syria",
  source = "After Culin 1896, p. 598, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of seven holes, with seven seeds in each.",
    "Lift a hole of your row, and sow its seeds counterclockwise, one to a hole.",
    [[If the last seed makes 2 or 4, in either row, capture that hole and the hole opposite. Also capture the holes that
      follow it, for as long as they hold 2 or 4.]],
    "If the last seed falls into an empty hole, your turn ends. Otherwise lift that hole and sow on.",
    "The game ends when all the seeds have been captured. The larger store wins.",
  },
  readings = {
    "A player whose row is empty passes.",
    [[Rule 5: one last seed cannot be captured, so the game ends then. Seeds that are left go to the owner of their
      row.]],
    readings.ENDLESS,
  },
  options = { holes = 7, seeds = 7 },
}

function akila:is_prey(s, hole) return s:seeds(hole) == 2 or s:seeds(hole) == 4 end

function akila:play(s, hole, way)
  hole = evens.relay(self, s, hole, way)
  if not self:is_prey(s, hole) then return end
  evens.take_pair(self, s, hole)
  while self:is_prey(s, s:next(hole, way)) do
    hole = s:next(hole, way)
    s:capture(hole, "it follows, and holds 2 or 4")
  end
end

function akila:ending(s)
  if s:seeds_on_board() < 2 then self:count(s, "no more can be captured") end
end

akila.count = endings.count_with_sides

return akila
