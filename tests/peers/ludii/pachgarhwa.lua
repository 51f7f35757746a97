local laps = require "parts.laps"

local game = sower.rules {
  from = "pachgarhwa",
  name = "Pachgarhwa in Ludii",
  changes = {
    "The hole after the last seed is captured, and sowing goes on from the last seed's own hole.",
    laps.ENDS_EARLY,
  },
}

function game:play(s, hole, way)
  hole = s:sow(hole, way)
  while s:capture(s:next(hole, way)) > 0 do
    self:ending(s)
    hole = s:sow(hole, way)
  end
  self:capture(s, s:next(hole, way), way)
end

return game
