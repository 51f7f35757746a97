local resown = require "parts.resown"

local game = sower.rules {
  from = "muvalavala-quioco",
  name = "Muvalavala (Quioco) in Ludii",
  changes = { resown.ENDS_THE_TURN },
}

resown.ends_the_turn(game)

return game
