local relays = require "parts.relays"

local game = sower.rules {
  from = "whyo",
  name = "Whyo in Ludii",
  changes = {
    relays.NEVER,
    "A four in a won hole goes to the mover, like any other.",
    "There are only two rounds.",
  },
  options = { rounds = 2 },
}

function game:sow(s, hole, way)
  hole = s:sow(hole, way)
  if s:seeds(hole) == 4 then s:capture(hole) end
end

return game
