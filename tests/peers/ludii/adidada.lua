local adidada = require "adidada"
local endings = require "mechanics.endings"

local game = sower.rules {
  from = adidada,
  name = "Adidada in Ludii",
  changes = {
    "Only holes of the opponent's are captured.",
    "The winner is whoever has more seeds in their row, and the stores do not count.",
  },
}

function game:is_prey(s, hole)
  return s:is_enemy(hole) and adidada.is_prey(self, s, hole)
end

game.count = endings.count_sides_only

return game
