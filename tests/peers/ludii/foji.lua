local feeding = require "parts.feeding"

local game = sower.rules {
  from = "foji",
  name = "Foji in Ludii",
  changes = {
    "A lap of 12, 23 or 34 seeds is taken to end in the empty hole that it came from.",
    "The first lap of every move, with any capture, must leave the opponent seeds. Later laps need not.",
  },
}

function game:play(s, hole, way)
  repeat
    hole = feeding.lap(self, s, hole, way)
    if s:seeds(hole) <= 1 then self:harvest(s, hole) end
    if s:laps() == 1 and s:seeds_on(s.opponent) == 0 then s:refuse "you must leave your opponent seeds" end
  until s:seeds(hole) <= 1
end

return game
