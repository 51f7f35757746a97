local refill = require "parts.refill"

local game = sower.rules {
  from = "erherhe",
  name = "Erherhe in Ludii",
  changes = { refill.HOLE_BY_HOLE },
}

refill.hole_by_hole(game)

return game
