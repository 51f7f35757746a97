local lap = require "mechanics.lap"

local game = sower.rules {
  from = "kara",
  name = "Kara in Ludii",
  changes = { "Only the hole of the last seed is captured, even when that is the mover's own rightmost." },
}

function game:play(s, hole, way)
  hole = s:sow(hole, way)
  if s:is_enemy(hole) or s:column(hole) == self.opt.holes then lap.last_hole(self, s, hole) end
end

return game
