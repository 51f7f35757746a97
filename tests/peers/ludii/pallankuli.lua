local laps = require "parts.laps"
local refill = require "parts.refill"

local game = sower.rules {
  from = "pallankuli-durai",
  name = "Pallankuli in Ludii",
  changes = {
    laps.IGNORES_CLOSED,
    laps.LATE_FOURS,
    laps.ENDS_EARLY,
    refill.HOLE_BY_HOLE,
    "Whoever is next begins a round.",
  },
}

function game:sow(s, hole, way)
  repeat
    local lifted, seeds = hole, s:seeds(hole)
    hole = s:sow(hole, way)
    local made = s:seeds(hole)
    if made == 1 then s:capture(laps.ahead(self, s, hole, 1)) end
    laps.late_fours(self, s, lifted, seeds)
    if made == 1 or made == 4 then return end
  until self:round_is_over(s)
  s:again()
end

function game:next_opener(_s) end
refill.hole_by_hole(game)

return game
