-- How Ludii plays the games in which captured seeds are sown again.
local resowing = require "mechanics.resowing"

local resown = {}

resown.ENDS_THE_TURN = "Sowing the captured seeds always ends the turn."
resown.ENDS_LATE = "A player who cannot move passes, and loses only after the opponent's next lap."
resown.TO_THE_STORE =
  "Captured seeds leave the board, with those of the capturing hole, and the next hole is sown if it has two or more."
resown.COUNTED = "When a player cannot move, the one with more seeds, on and off the board, wins."
resown.LOOSE_TURNS = "A lap may go clockwise whenever it ends facing two occupied holes, even in an empty hole."
resown.ANY_TURNS =
  "There is no limit on clockwise captures, no changing of turning holes, and no going clockwise in a first turn."
resown.NO_TWO_ENDS = "Capturing at both ends does not win."

function resown.ends_the_turn(game)
  local pick_up = game.pick_up
  function game:pick_up(s, from, last, way)
    local captures, hole = self:captures_at(s, last), pick_up(self, s, from, last, way)
    if not captures then return hole end
    self:lap(s, hole, way)
  end
end

-- The game needs a switch `passed`.
function resown.ends_late(game)
  local play = game.play
  function game:stuck(s)
    if s.passed then s:draw "both players have passed" end
    s.passed = true
  end
  function game:play(s, hole, way)
    if s.passed then s:win(s.mover) end
    play(self, s, hole, way)
  end
end

function resown.to_the_store(game)
  function game:pick_up(s, _, last)
    if self:captures_at(s, last) then
      self:capture(s, last)
      s:lift(last)
      s:drop(s:store(), s:hand())
      last = s:next(last)
    end
    return s:seeds(last) > 1 and s:lift(last) and last or nil
  end
  game.stuck = require("mechanics.endings").no_move
  game.count = require("mechanics.endings").count_with_sides
end

-- Where a clockwise lap would end, with the seeds in hand or else the hole's.
function resown.landing(s, hole)
  for _ = 1, s:hand() > 0 and s:hand() or s:seeds(hole) do
    hole = s:next(hole, CW)
  end
  return hole
end

-- A `may_go_back` step.
function resown.loose_turns(self, s, hole)
  local last = resown.landing(s, hole)
  return self:is_turning_hole(s, hole) and s:is_inner(last) and resowing.column_is_full(self, s, last)
end

-- For the games with two turning holes.
function resown.any_turns(game)
  local going_back = require "families.going-back"
  game.relay, game.ways_on, game.end_turn = going_back.relay, going_back.ways_on, going_back.end_turn
  game.capture, game.may_go_back = going_back.capture, resown.loose_turns
  function game:has_choice(s, hole)
    return s.opening == 0 and self:may_go_back(s, hole)
  end
end

-- A `sow_from` step: from the outer hole of the capturing column, with that hole's seed if it has just one.
function resown.from_the_outer_hole(_, s, _, last)
  if s:seeds(s:behind(last)) == 1 then s:lift(s:behind(last)) end
  return s:behind(last)
end

return resown
