local hawalis = require "hawalis"

local game = sower.rules {
  from = hawalis,
  name = "Hawalis in Ludii",
  changes = { "A last seed captures only from a hole that was empty.", "A lone seed may move into an occupied hole." },
}

game.sowings = game.heaps_first

function game:capture(s, hole)
  if s:seeds(hole) == 1 then hawalis.capture(self, s, hole) end
end

return game
