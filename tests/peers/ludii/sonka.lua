local passes = require "parts.passes"

local game = sower.rules { from = "sonka", name = "Sonka in Ludii", changes = { passes.BEFORE_REFILLING } }

game.round_is_over = passes.on_an_empty_board(2)

return game
