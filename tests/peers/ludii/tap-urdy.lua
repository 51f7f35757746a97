local laps = require "parts.laps"

local game = sower.rules {
  from = "tap-urdy",
  name = "Tap Urdy in Ludii",
  changes = { "Each player adds the seeds that are left in their row.", laps.ENDS_EARLY },
}

function game:play(s, hole, way)
  hole = s:sow(hole, way)
  while s:seeds(hole) > 1 and s:seeds(s:next(hole, way)) > 0 do
    self:ending(s)
    hole = s:sow(hole, way)
  end
  if s:seeds(hole) > 1 then s:capture(s:next(s:next(hole, way), way)) end
end

game.count = require("mechanics.endings").count_with_sides

return game
