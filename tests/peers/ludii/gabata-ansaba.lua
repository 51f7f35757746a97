local across = require "mechanics.across"
local laps = require "parts.laps"
local refill = require "parts.refill"
local relays = require "parts.relays"

local game = sower.rules {
  from = "gabata-ansaba",
  name = "Gabata (Ansaba) in Ludii",
  changes = {
    "The first move may be from any hole.",
    "A capture ends the turn.",
    "A round ends as soon as either row is empty.",
    laps.ENDS_EARLY,
    refill.BY_THE_LOSER,
    "Holes are filled from the left, and a second odd seed may spill into the winner's row.",
  },
  counters = { emptied = { kind = "side" } },
}

function game:opening_moves()
  return 0
end

function game:lap(s, hole, way)
  hole = s:sow(hole, way)
  if s:seeds(hole) > 1 then return hole end
  across.opposite(self, s, hole)
end

function game:gather(s)
  s.emptied = s:seeds_on(SOUTH) == 0 and SOUTH or NORTH
  s:sweep()
end

function game:on_a_tie(s)
  return s:after(s.emptied)
end

function game:lay_out(s, loser)
  local hole = s:hole(1, 1)
  while s:score() > 0 do
    s:move(s:store(), hole, s:score() >= 3 and 3 or 1)
    hole = s:next(hole)
  end
  for own in s:own_holes() do
    self:match(s, loser, own)
  end
end

game.sow = relays.sow
game.round_is_over = game.either_is_out
refill.by_the_loser(game)

return game
