local feeding = require "parts.feeding"

local game = sower.rules {
  from = "ti",
  name = "Ti in Ludii",
  changes = { "Each player sows freely in two turns, not one.", feeding.LONG_LAPS, feeding.NO_SLAM },
  counters = { opening = { start = 4, max = 4 } },
}

feeding.as_in_ludii(game)

return game
