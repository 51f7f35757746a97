local endings = require "mechanics.endings"

local game = sower.rules {
  from = "jodu",
  name = "J'odu in Ludii",
  changes = { "Every lap must leave the opponent seeds. If a later lap of a move would not, the game ends before it." },
}

local function one_lap(self, s, hole, way)
  hole = s:sow(hole, way)
  if s:seeds(hole) == 1 then self:harvest(s, hole) end
  if s:seeds_on(s.opponent) == 0 then s:refuse "you must leave your opponent seeds" end
  return hole
end

function game:play(s, hole, way)
  hole = one_lap(self, s, hole, way)
  while s:seeds(hole) > 1 do
    if not s:try(one_lap, hole, way) then endings.no_move(self, s) end
    hole = one_lap(self, s, hole, way)
  end
end

return game
