local feeding = require "parts.feeding"

local game = sower.rules {
  from = "yovodji",
  name = "Yovodji in Ludii",
  changes = {
    "A last seed that makes 2 or 3 in the opponent's row captures that hole, and ends the turn.",
    "A lone seed is not captured from the hole opposite.",
    "A lap of 12, 23 or 34 seeds is taken to end in the empty hole that it came from.",
    "An empty row need not be fed.",
  },
}

function game:play(s, hole, way)
  repeat
    hole = feeding.lap(self, s, hole, way)
    if self:is_prey(s, hole) then return self:capture(s, hole) end
  until s:seeds(hole) <= 1
  if s:seeds(s:opposite(hole)) > 1 then self:harvest(s, hole) end
end

return game
