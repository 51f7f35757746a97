local chain = require "mechanics.chain"
local endings = require "mechanics.endings"

local adidada = sower.rules {
  from = "families.harvest",
  name = "Adidada",
  people = "Ewe",
  region = "Togo and Ghana",
  source = "After Schönhärl 1909, pp. 144-147, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    "Lift a hole of your row and sow its seeds counterclockwise, one to a hole.",
    [[If the last seed makes 2 or 3, in either row, capture that hole, and each hole before it for as long as they hold
      2 or 3.]],
    "The game ends when the player to move has no move. Each player adds their own row, and the larger store wins.",
  },
  readings = { "Rule 4: the source does not say when play ends, or who has the seeds that are left." },
}

function adidada:harvest(s, last, way) chain.capture(self, s, last, way) end

function adidada:is_prey(s, hole) return s:seeds(hole) == 2 or s:seeds(hole) == 3 end

adidada.stuck = endings.no_move
adidada.count = endings.count_with_sides

return adidada
