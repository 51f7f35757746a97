local endings = require "mechanics.endings"

local game = sower.rules {
  from = "kalah",
  name = "Kalah in Ludii",
  changes = { "An empty row ends the game only when its owner has to move." },
  facts = {},
}

function game:ending(_s) end
game.stuck = endings.no_move
game.count = endings.count_with_sides

return game
