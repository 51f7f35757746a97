local refill = require "parts.refill"
local relays = require "parts.relays"
local wegs = require "parts.wegs"

local game = sower.rules {
  from = "mewegae",
  name = "Mewegae in Ludii",
  changes = {
    wegs.EITHER_ROW,
    wegs.ENDS_TURN,
    refill.ALL_IN_A_TURN,
    "Lots settle two odd seeds.",
    wegs.TAKE_TURNS,
    relays.STALE,
  },
  counters = relays.COUNTERS,
}

function game:capture(s, hole)
  s:move(hole, s:store(), 1)
end

wegs.as_in_shoa(game)

return game
