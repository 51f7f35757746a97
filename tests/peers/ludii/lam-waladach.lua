local laps = require "parts.laps"
local openings = require "mechanics.openings"
local refill = require "parts.refill"
local relays = require "parts.relays"

local game = sower.rules {
  from = "lam-waladach",
  name = "Lam Waladach in Ludii",
  changes = {
    laps.LATE_FOURS,
    "A lap that captures ends the relay, and the new move begins at once. The first lap of the game captures nothing.",
    relays.OPENS_ONCE,
    refill.HOLE_BY_HOLE,
  },
}

function game:sow(s, hole, way)
  repeat
    local lifted, seeds = hole, s:seeds(hole)
    hole = s:sow(hole, way)
    if relays.late_fours(self, s, lifted, seeds) then return s:again() end
  until s:seeds(hole) == 1
end

function game:open(s, _, way)
  self:sow(s, s:scatter(openings.lift_row(self, s, 3), way), way)
end

refill.hole_by_hole(game)
relays.opens_once(game)

return game
