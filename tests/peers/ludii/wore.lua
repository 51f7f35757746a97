local lap = require "mechanics.lap"

local game = sower.rules {
  from = "wore",
  name = "Wore in Ludii",
  changes = { "Only the pile of the last seed is captured." },
}

game.harvest = lap.last_hole

return game
