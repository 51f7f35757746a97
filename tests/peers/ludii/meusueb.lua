local endings = require "mechanics.endings"

local game = sower.rules {
  from = "meusueb",
  name = "Meusueb in Ludii",
  changes = { "The game ends when the player to move has no seeds, and there are no closing moves." },
}

function game:note_turn(_s) end

game.stuck = endings.no_move

return game
