local refill = require "parts.refill"

local game = sower.rules { from = "papan-dakon", name = "Papan Dakon in Ludii", changes = { refill.HOLE_BY_HOLE } }

refill.hole_by_hole(game)

return game
