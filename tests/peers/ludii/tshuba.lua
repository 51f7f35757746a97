local columns = require "parts.columns"

local game = sower.rules { from = "tshuba", name = "Tshuba in Ludii", changes = { columns.UNGUARDED } }

game.capture = columns.capture_unguarded

return game
