local toguz = require "toguz-kumalak"

local game = sower.rules {
  from = toguz,
  name = "Toguz Kumalak in Ludii",
  changes = {
    "A player's last hole can become a tuzdyk.",
    "A tuzdyk in a1 collects nothing after it is made.",
    "Play goes on after a store has more than half the balls.",
  },
}

function game:play(s, hole, way)
  s:lift(hole, math.max(s:seeds(hole) - 1, 1))
  local last = s:scatter(hole, way)
  if s:is_enemy(last) and s:seeds(last) == 3 and self:may_be_tuzdyk(s, last) then
    s.tuzdyk[last] = s.mover
    s:capture(last)
  end
  if s:is_enemy(last) and s:seeds(last) % 2 == 0 then s:capture(last) end
  for pit in s:holes() do
    if s.tuzdyk[pit] and pit ~= s:hole(1, 1, SOUTH) then s:award(pit, s.tuzdyk[pit]) end
  end
end

function game:may_be_tuzdyk(s, hole)
  for other in s:enemy_holes() do
    if s.tuzdyk[other] then return false end
  end
  return not s.tuzdyk[s:hole(s:column(hole, s.opponent), 1)]
end

function game:ending(_s) end
game.stuck = require("mechanics.endings").no_move

return game
