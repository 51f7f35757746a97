local resown = require "parts.resown"

local game = sower.rules {
  from = "ikibuguzo-opening-1",
  name = "Ikibuguzo (Opening 1) in Ludii",
  changes = { resown.LOOSE_TURNS, resown.ANY_TURNS, resown.NO_TWO_ENDS },
}

resown.any_turns(game)

return game
