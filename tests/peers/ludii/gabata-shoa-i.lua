local refill = require "parts.refill"
local relays = require "parts.relays"
local wegs = require "parts.wegs"

local game = sower.rules {
  from = "gabata-shoa-i",
  name = "Gabata (Shoa I) in Ludii",
  changes = {
    "South begins, without lots.",
    wegs.EITHER_ROW,
    wegs.NONE_IF_EMPTY,
    wegs.STAYS_CLAIMED,
    refill.ALL_IN_A_TURN,
    "Lots settle two odd seeds.",
    wegs.TAKE_TURNS,
    relays.STALE,
  },
  counters = relays.COUNTERS,
}

function game:setup(s)
  s.drawing = false
end

game.raid = wegs.raid
game.gather = wegs.gather
wegs.as_in_shoa(game)

return game
