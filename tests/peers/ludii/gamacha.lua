local across = require "mechanics.across"
local laps = require "parts.laps"

local game = sower.rules {
  from = "gamacha",
  name = "Gamacha in Ludii",
  changes = { laps.ENDS_EARLY },
}

function game:sow_on(s, hole, way)
  while s:seeds(hole) > 1 do
    self:ending(s)
    hole = s:sow(hole, way)
  end
  across.opposite(self, s, hole)
end

return game
