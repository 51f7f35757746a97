local laps = require "parts.laps"
local refill = require "parts.refill"
local relays = require "parts.relays"

local game = sower.rules {
  from = "gabata-adegrat",
  name = "Gabata (Adegrat) in Ludii",
  changes = {
    refill.BY_ROWS,
    laps.ENDS_EARLY,
    refill.NEEDS_A_HOLE,
    refill.HOLE_BY_HOLE,
    "Holes are filled from the left. Odd seeds stay in the store, and a hole that nobody fills has no owner.",
  },
}

game.sow = relays.sow

function game:lap(s, hole, way)
  local last = s:sow(hole, way)
  if s:seeds(last) == 1 then s:capture(s:next(last)) end
  return s:seeds(s:next(last)) > 0 and s:next(last) or nil
end

game.round_is_over = refill.a_row_is_empty
game.gather = refill.gather_by_rows
game.is_ruined = refill.ruined_below(3)
game.next_hole = game.from_the_left
refill.hole_by_hole(game)
refill.unfilled_holes_are_free(game)

return game
