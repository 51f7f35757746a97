-- Ludii often sees that play is over only when both players have passed.
local passes = {}

passes.BEFORE_REFILLING = "Both players pass before the holes are refilled."
passes.DRAW = "The game is drawn, whatever the score, when neither player can move."

-- Gives a `round_is_over` step. The last seed has just gone to a store, so `quiet` counts the passes since.
-- A pass that follows an extra move is one more, since Ludii does not count it.
function passes.on_an_empty_board(count)
  return function(_, s)
    return s:seeds_on_board() == 0 and s.quiet >= count
  end
end

-- A `stuck` step.
function passes.draw(self, s)
  if s:seeds_on(s.opponent) == 0 then s:draw "both players have passed" end
end

return passes
