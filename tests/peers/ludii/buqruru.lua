local buqruru = require "buqruru"
local lap = require "mechanics.lap"

local game = sower.rules {
  from = buqruru,
  name = "Buqruru in Ludii",
  changes = {
    "Seeds are sown only in ones, twos, threes or fours, and must divide evenly.",
    "A hole of the opponent's that a drop would bring to 2, 4, 6 or 8 is captured by the mover, just before the drop.",
    "The mover then captures every hole of 2, 4, 6 or 8 back from the last to the lifted one. Owners capture nothing.",
    "The game is drawn when both chosen holes are empty, so there is no second round.",
  },
}

function game:sowings(s)
  local hole = self:chosen(s, s.mover)
  if not hole then return buqruru.sowings(self, s) end
  for count = 1, math.min(s:seeds(hole), 4) do
    if s:seeds(hole) % count == 0 then s:offer_count(hole, count) end
  end
end

function game:place(s, lifted, count)
  local hole = lifted
  s:lift(lifted)
  while s:hand() > 0 do
    hole = s:next(hole)
    if s:is_enemy(hole) and (s:seeds(hole) + count) % 2 == 0 and s:seeds(hole) + count <= 8 then s:capture(hole) end
    s:drop(hole, count)
  end
  repeat
    lap.last_hole(self, s, hole)
    hole = s:next(hole, CW)
  until hole == lifted
end

function game:count(s, why)
  s:draw(why)
end

return game
