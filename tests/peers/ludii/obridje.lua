local laps = require "parts.laps"
local relays = require "parts.relays"

local game = sower.rules {
  from = "obridje",
  name = "Obridje in Ludii",
  changes = { laps.LATE_FOURS, "A four that the last seed makes also goes to the owner of the row." },
}

function game:play(s, hole, way)
  repeat
    local lifted, seeds = hole, s:seeds(hole)
    hole = s:sow(hole, way)
    relays.late_fours(self, s, lifted, seeds)
  until s:seeds(hole) <= 1
end

return game
