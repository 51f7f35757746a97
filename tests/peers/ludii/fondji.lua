local feeding = require "parts.feeding"

local game = sower.rules {
  from = "fondji",
  name = "Fondji in Ludii",
  changes = { "Captures are made in the opponent's row, not the mover's.", feeding.LONG_LAPS, feeding.NO_SLAM },
}

game.is_prey = require("families.feeding").is_prey
feeding.as_in_ludii(game)

return game
