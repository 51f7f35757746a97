local lap = require "mechanics.lap"

local game = sower.rules {
  from = "gifia",
  name = "Gifia in Ludii",
  changes = { "Nothing is captured beside a last hole that does not itself hold 2 or 4." },
}

function game:sow(s, hole, way)
  lap.with_neighbours(self, s, s:sow(hole, way))
end

return game
