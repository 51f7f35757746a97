local refill = require "parts.refill"
local relays = require "parts.relays"
local selus = require "selus-massawa"
local wegs = require "parts.wegs"

local game = sower.rules {
  from = selus,
  name = "Selus (Massawa) in Ludii",
  changes = {
    "Holes can be claimed in the first turns of every round but the first.",
    wegs.STAYS_CLAIMED,
    "The players choose holes to refill in turn, and one with only two seeds has lost.",
  },
}

function game:portion(s, side)
  return s:score(side) >= 2 and self:whatever_is_left(s, side) or 0
end

function game:fill(s, side, hole)
  selus.fill(self, s, side, hole)
  s:move(s:store(s.opponent), hole, 3 - s:seeds(hole))
end

game.gather = wegs.gather
game.may_fill = refill.own_holes_first
game.is_ruined = refill.ruined_below(3)
game.is_refilled = refill.stores_are_empty
refill.hole_by_hole(game)
relays.opens_once(game)

return game
