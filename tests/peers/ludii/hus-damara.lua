local resown = require "parts.resown"

local game = sower.rules {
  from = "hus-damara",
  name = "Hus (Damara) in Ludii",
  changes = { "A lone seed may be lifted.", resown.TO_THE_STORE, resown.COUNTED },
}

game.sowings = require("mechanics.base").moves
resown.to_the_store(game)

return game
