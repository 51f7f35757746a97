local across = require "mechanics.across"

local game = sower.rules {
  from = "nsolo",
  name = "Nsolo in Ludii",
  changes = { "A last seed captures from an occupied hole, which ends the sowing, and never from an empty one." },
}

function game:sow(s, hole, way)
  repeat
    hole = s:sow(hole, way)
    if s:seeds(hole) == 1 then return end
  until across.faces_seeds(self, s, hole)
  self:take_column(s, hole)
end

return game
