local feeding = require "parts.feeding"

local game = sower.rules {
  from = "enindji",
  name = "Enindji in Ludii",
  changes = { feeding.LONG_LAPS, feeding.NO_SLAM, "The game is counted only when both players have passed." },
  counters = { passes = { max = 2 } },
}

feeding.as_in_ludii(game)
feeding.after_two_passes(game, game.count)

return game
