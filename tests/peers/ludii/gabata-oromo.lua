local laps = require "parts.laps"
local openings = require "mechanics.openings"
local relays = require "parts.relays"

local game = sower.rules {
  from = "gabata-oromo",
  name = "Gabata (Oromo) in Ludii",
  changes = { laps.LATE_FOURS, "Play goes on when four seeds are left, though they can never be captured." },
}

function game:play(s, hole, way)
  hole = s.opening > 0 and openings.pair_off(self, s, hole, 4) or hole
  s.opening = 0
  repeat
    local lifted, seeds = hole, s:seeds(hole)
    hole = s:sow(hole, way)
    relays.late_fours(self, s, lifted, seeds - 1)
  until s:seeds(hole) <= 1
end

function game:ending(_s) end

return game
