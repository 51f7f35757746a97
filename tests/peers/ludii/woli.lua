local feeding = require "parts.feeding"

local game = sower.rules {
  from = "woli",
  name = "Woli in Ludii",
  changes = { feeding.LONG_LAPS },
}

feeding.as_in_ludii(game)

return game
