local resown = require "parts.resown"

local game = sower.rules {
  from = "mweiso",
  name = "Mweiso in Ludii",
  changes = { resown.LOOSE_TURNS, resown.ANY_TURNS, resown.NO_TWO_ENDS },
}

resown.any_turns(game)
game.play = game.relay

return game
