local oware = require "oware"

local game = sower.rules {
  from = oware,
  name = "Oware in Ludii",
  changes = {
    "A lap of 12, 23 or 34 seeds never captures.",
    "Play goes on after a store has more than half the seeds, and when a position repeats.",
  },
  options = { grand_slam = "forbidden" },
  counters = { passed = false },
}

function game:play(s, hole, way)
  if s:seeds(hole) < 12 or s:seeds(hole) % 11 ~= 1 then return oware.play(self, s, hole, way) end
  s:sow(hole, way, hole)
end

function game:stuck(s)
  s.passed = true
end

function game:ending(s)
  if s.passed then self:count(s) end
end

game.repeated = nil

return game
