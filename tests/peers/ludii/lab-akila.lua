local chain = require "mechanics.chain"
local evens = require "mechanics.evens"

local game = sower.rules {
  from = "lab-akila",
  name = "La'b Akila in Ludii",
  changes = { "There is no relay.", "The run of captures goes backwards, and takes the hole opposite each." },
}

game.play = chain.play
game.capture = evens.take_pair

return game
