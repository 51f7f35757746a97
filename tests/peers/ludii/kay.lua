local feeding = require "parts.feeding"

local game = sower.rules {
  from = "kay",
  name = "Kay in Ludii",
  changes = { "Fours are captured in either row.", "A lap of 12, 23 or 34 seeds ends the turn with no capture." },
}

function game:is_prey(s, hole)
  return s:seeds(hole) == 4
end

game.lap = feeding.lap

return game
