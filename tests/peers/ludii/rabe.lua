local laps = require "parts.laps"
local refill = require "parts.refill"
local relays = require "parts.relays"

local game = sower.rules {
  from = "rabe",
  name = "Rab'e in Ludii",
  changes = {
    laps.LATE_FOURS,
    "Any capture ends the turn.",
    laps.ENDS_EARLY,
    refill.BY_THE_LOSER,
  },
}

function game:lap(s, hole, way)
  local seeds, last = s:seeds(hole), s:sow(hole, way)
  return not relays.late_fours(self, s, hole, seeds) and s:seeds(last) > 1 and last or nil
end

function game:on_a_tie(_s)
  return SOUTH
end

game.sow = relays.sow
refill.by_the_loser(game)

return game
