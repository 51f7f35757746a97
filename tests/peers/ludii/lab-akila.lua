local run = require "parts.pairs"

local game = sower.rules {
  from = "lab-akila",
  name = "La'b Akila in Ludii",
  changes = { "There is no relay.", "The run of captures goes backwards, and takes the hole opposite each." },
}

function game:play(s, hole, way)
  run.capture(self, s, s:sow(hole, way), way, hole)
end

return game
