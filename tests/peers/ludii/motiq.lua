local laps = require "parts.laps"
local refill = require "parts.refill"
local relays = require "parts.relays"

local game = sower.rules {
  from = "motiq",
  name = "Motiq in Ludii",
  changes = {
    refill.BY_ROWS,
    laps.ENDS_EARLY,
    "The turns go on in order into the next round, and a hole that nobody fills has no owner.",
  },
}

game.sow = relays.sow

function game:lap(s, hole, way)
  hole = s:sow(hole, way)
  if s:seeds(hole) ~= 4 then return s:seeds(hole) > 1 and hole or nil end
  s:capture(hole)
  return s:seeds(s:next(hole)) > 0 and s:next(hole) or nil
end

game.round_is_over = refill.a_row_is_empty
game.gather = refill.gather_by_rows

function game:next_opener(_s) end

refill.unfilled_holes_are_free(game)

return game
