-- Ludii plays some fixed set-ups as turns, in each of which a player empties one hole.
local staged = {}

staged.SET_UP = "The set-up is played as turns, one hole at a time."

-- While the counter `staging` lasts, a turn empties a hole that the step `is_staged(s, hole)` picks, into the pit
-- that `target(s)` gives.
function staged.set_up(game)
  local moves, play = game.moves, game.play
  function game:moves(s)
    if s.staging == 0 then return moves(self, s) end
    for hole, seeds in s:holes() do
      if seeds > 0 and self:is_staged(s, hole) then s:offer(hole) end
    end
  end
  function game:play(s, hole, way)
    if s.staging == 0 then return play(self, s, hole, way) end
    s.staging = s.staging - 1
    s:move(hole, self:target(s))
  end
end

return staged
