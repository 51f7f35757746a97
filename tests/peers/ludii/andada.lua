local across = require "mechanics.across"
local laps = require "parts.laps"

local game = sower.rules {
  from = "andada",
  name = "Andada in Ludii",
  changes = {
    [[When a move leaves only single seeds, nothing opposite is captured, and the last seed leaves the board if the hole
      after it is the opponent's. No other seed leaves at the end of a row.]],
    laps.ENDS_EARLY,
  },
}

function game:sow(s, hole, way)
  repeat
    hole = s:sow(hole, way)
    if s:seeds(hole) > 1 then self:ending(s) end
  until s:seeds(hole) == 1
  if s:fullest(SOUTH) > 1 or s:fullest(NORTH) > 1 then return across.opposite(self, s, hole) end
  if s:is_enemy(s:next(hole)) then s:capture(hole) end
end

return game
