local feeding = require "parts.feeding"
local passes = require "parts.passes"

local game = sower.rules {
  from = "uril",
  name = "Uril in Ludii",
  changes = { feeding.LONG_LAPS, feeding.NO_SLAM, passes.DRAW },
  counters = { passes = { max = 2 } },
}

feeding.as_in_ludii(game)
feeding.after_two_passes(game, feeding.draw)

return game
