local endings = require "mechanics.endings"

local game = sower.rules {
  from = "oure-ngat",
  name = "Oure Ngat in Ludii",
  changes = { "Play goes on for ever when only lone seeds are left." },
}

game.ending = endings.empty_board

return game
