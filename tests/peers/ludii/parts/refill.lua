-- Ludii refills the holes between rounds as turns of play, even where the order is fixed.
local refill = {}

refill.HOLE_BY_HOLE = "The players refill the holes in turn, one at a time."
refill.ALL_IN_A_TURN = "Each player refills their holes as a turn of play."

-- One hole in each turn, until both players have passed.
function refill.hole_by_hole(game)
  game.refill_at_once = game.refill_in_turns
end

-- All of a player's holes in one turn, until both stores are empty. The first player to be left with more than half
-- a hole's seeds also wins the last hole. With just half, `by_lots` leaves its holder open, as the moves + and -.
function refill.all_in_a_turn(game, by_lots)
  local fill, moves, play = game.fill, game.moves, game.play
  local function fill_odd_hole(self, s, holder)
    local hole = self:next_hole(s, s.mover)
    s:move(s:store(), hole)
    s:move(s:store(s.opponent), hole, self.opt.seeds - s:seeds(hole))
    s.holder[hole] = s:owner(hole) ~= holder and holder or nil
    if self:is_refilled(s) then self:begin_round(s) end
  end
  local function lots_are_due(self, s)
    return by_lots and s.filling == 1 and s:score() * 2 == self.opt.seeds
  end

  game.refill_at_once = game.refill_in_turns
  function game:is_refilled(s)
    return s.filling > 0 and s:score(SOUTH) + s:score(NORTH) == 0
  end
  function game:fill(s, side, hole)
    fill(self, s, side, hole)
    s.filling = 1
    if self:portion(s, side) > 0 or lots_are_due(self, s) then return s:again() end
    s.filling = 2
    if s:score() * 2 > self.opt.seeds then fill_odd_hole(self, s, side) end
  end
  function game:moves(s)
    if not lots_are_due(self, s) then return moves(self, s) end
    s:offer(self:next_hole(s, s.mover), CCW)
    s:offer(self:next_hole(s, s.mover), CW)
  end
  function game:play(s, hole, way)
    if not lots_are_due(self, s) then return play(self, s, hole, way) end
    s.filling = 2
    fill_odd_hole(self, s, way == CCW and s.mover or s.opponent)
  end
end

function refill.a_row_is_empty(_, s)
  return s:seeds_on(SOUTH) == 0 or s:seeds_on(NORTH) == 0
end

return refill
