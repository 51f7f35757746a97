-- How Ludii plays the kin of Oware.
local feeding = {}

feeding.LONG_LAPS = "A lap of 12, 23 or 34 seeds never captures."
feeding.NO_SLAM = "No move may leave the opponent's row empty."

-- A `lap` step. If the hole that was passed over comes just before the last seed, Ludii takes it for the last hole.
function feeding.lap(_, s, hole, way)
  local seeds, last = s:seeds(hole), s:sow(hole, way, hole)
  return seeds > 1 and seeds % 11 == 1 and hole or last
end

function feeding.as_in_ludii(game)
  game.lap = feeding.lap
  function game:must_feed(_s)
    return true
  end
end

-- A stuck player passes, and two passes in a row call `finish(self, s, why)`. The game declares the counter `passes`.
function feeding.after_two_passes(game, finish)
  local play, ending = game.play, game.ending
  function game:play(s, hole, way)
    s.passes = 0
    play(self, s, hole, way)
  end
  function game:stuck(s)
    s.passes = s.passes + 1
  end
  function game:ending(s)
    ending(self, s)
    if s.passes == 2 then finish(self, s, "both players have passed") end
  end
end

function feeding.draw(_, s, why)
  s:draw(why)
end

return feeding
