local passes = require "parts.passes"

local game = sower.rules {
  from = "sungka-bernardo",
  name = "Sungka in Ludii",
  changes = { "Holes that are left empty between rounds stay in play.", passes.BEFORE_REFILLING },
}

game.begin_round = require("families.rounds").begin_round
game.round_is_over = passes.on_an_empty_board(3)

return game
