local relays = require "parts.relays"

local game = sower.rules {
  from = "whyo",
  name = "Whyo in Ludii",
  changes = {
    relays.NEVER,
    "A second round is played with fresh seeds. No recorded game reaches it, so only the first was compared.",
  },
}

function game:sow(s, hole, way)
  hole = s:sow(hole, way)
  if s:seeds(hole) == 4 then s:capture(hole) end
end

return game
