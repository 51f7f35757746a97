-- Ludii refills the holes between rounds as turns of play, even where the order is fixed.
local refill = {}

refill.HOLE_BY_HOLE = "The players refill the holes in turn, one at a time."
refill.BY_THE_LOSER = "The loser lays out both rows as a turn of play, so the winner begins the next round."
refill.BY_ROWS = "A round ends as soon as either row is empty, whoever has won its holes, and each player takes a row."
refill.NORTH_TAKES_THE_REST = "A round ends as soon as either player has no seeds, and North always takes the rest."
refill.ANY_SEED = "A player who has any seed left is still in the game."
refill.NEEDS_A_HOLE = "A player who cannot fill a whole hole has lost."
refill.ALL_IN_A_TURN = "Each player refills their holes as a turn of play."

-- One hole in each turn, until both players have passed.
function refill.hole_by_hole(game)
  game.refill_at_once = game.refill_in_turns
end

local function in_turns(game, by_lots, keeps_turn)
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
  game.is_refilled = refill.stores_are_empty
  function game:fill(s, side, hole)
    fill(self, s, side, hole)
    s.filling = 1
    if keeps_turn and self:portion(s, side) > 0 or lots_are_due(self, s) then return s:again() end
    s.filling = 2
    if s:score() < self.opt.seeds and s:score() * 2 > self.opt.seeds then fill_odd_hole(self, s, side) end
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

-- All of a player's holes in one turn, until both stores are empty. The first player to be left with more than half
-- a hole's seeds also wins the last hole. With just half, `by_lots` leaves its holder open, as the moves + and -.
function refill.all_in_a_turn(game, by_lots)
  in_turns(game, by_lots, true)
end

-- The same, but one hole in each turn.
function refill.hole_by_hole_with_lots(game)
  in_turns(game, true, false)
end

-- The first player to finish keeps no odd seeds that win no hole.
function refill.gives_up_odd_seeds(game)
  local fill = game.fill
  function game:fill(s, side, hole)
    fill(self, s, side, hole)
    if s:score() < self.opt.seeds then s:move(s:store(), s:store(s.opponent)) end
  end
end

-- After a round, the winner moves first. A tie goes to South.
function refill.winner_first(game)
  local gather = game.gather
  function game:gather(s)
    gather(self, s)
    s:turn_to(self:the_loser(s) == SOUTH and NORTH or SOUTH)
  end
end

-- A hole that nobody has filled belongs to nobody.
function refill.unfilled_holes_are_free(game)
  local fill = game.fill
  function game:fill(s, side, hole)
    fill(self, s, side, hole)
    s.holder[hole] = side
  end
  function game:holder(s, hole)
    return s.played == 0 and s:owner(hole) or s.holder[hole]
  end
end

-- In a game of matched rows, the loser lays out both rows as one turn. The step `on_a_tie(s)` says who else does.
function refill.by_the_loser(game)
  local moves, play = game.moves, game.play
  function game:refill(s)
    s.filling = 2
    s:turn_to(self:the_loser(s) or self:on_a_tie(s))
  end
  function game:moves(s)
    if s.filling > 0 then return s:offer(s:hole(1, 1)) end
    moves(self, s)
  end
  function game:play(s, hole, way)
    if s.filling == 0 then return play(self, s, hole, way) end
    self:lay_out(s, s.mover)
    self:begin_round(s)
  end
end

-- Steps for a peer to use

function refill.stores_are_empty(_, s)
  return s.filling > 0 and s:score(SOUTH) + s:score(NORTH) == 0
end

-- A `may_fill` step.
function refill.own_holes_first(_, s, hole)
  for _, seeds in s:own_holes() do
    if seeds == 0 then return s:owns(hole) and s:seeds(hole) == 0 end
  end
  return s:seeds(hole) == 0
end

function refill.a_row_is_empty(_, s)
  return s:seeds_on(SOUTH) == 0 or s:seeds_on(NORTH) == 0
end

function refill.gather_by_rows(_, s)
  s:sweep()
end

function refill.north_takes_the_rest(_, s)
  for hole in s:holes() do
    s:award(hole, NORTH)
  end
end

-- Gives an `is_ruined` step.
function refill.ruined_below(least)
  return function(_, s, side)
    return s:score(side) < least
  end
end

return refill
