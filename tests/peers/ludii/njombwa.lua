local columns = require "parts.columns"

local game = sower.rules { from = "njombwa", name = "Njombwa in Ludii", changes = { columns.LONE_SEEDS } }

game.sow = columns.lone_seeds_never_capture

return game
