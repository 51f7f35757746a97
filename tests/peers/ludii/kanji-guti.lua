local passes = require "parts.passes"

local game = sower.rules { from = "kanji-guti", name = "Kanji Guti in Ludii", changes = { passes.DRAW } }

game.ending = require("mechanics.endings").empty_board
game.stuck = passes.draw

return game
