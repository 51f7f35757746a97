local dong = require "dongjintian"

local game = sower.rules {
  from = dong,
  name = "Dongjintian in Ludii",
  changes = { "After a move of several laps, both players must keep its direction until there is a capture." },
  counters = { locked = { min = -1, max = 1 } },
}

function game:moves(s)
  if s.locked == 0 then return dong.moves(self, s) end
  for hole in s:filled_holes() do
    s:offer(hole, s.locked)
  end
end

function game:play(s, hole, way)
  local score = s:score()
  dong.play(self, s, hole, way)
  s.locked = s:score() > score and 0 or s:laps() > 1 and way or s.locked
end

return game
