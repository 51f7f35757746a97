-- Ludii plays each lap of a relay as a move, and looks for fours only once the lap is over.
local relays = {}

relays.NEVER = "A move is one lap, with no relay."
relays.OPENS_ONCE = "Only the first round has an opening of its own."
relays.STALE = "A player who fills the last hole and then begins the round must lift the hole of the last relay."

-- A `sow` step. The step `lap(s, hole, way)` gives the hole to go on from, if any. When a lap ends the round, the
-- same player is still to move.
function relays.sow(self, s, hole, way)
  repeat
    hole = self:lap(s, hole, way)
  until not hole or self:round_is_over(s)
  if hole then s:again() end
end

-- Calls the step `capture_four` for each four from this hole to the one that is so many on, going less than once round.
function relays.late_fours(self, s, hole, steps)
  local found = false
  for _ = 0, steps % (self.board.rows * self.opt.holes) do
    if s:seeds(hole) == 4 then
      found = true
      self:capture_four(s, hole, false)
    end
    hole = s:next(hole)
  end
  return found
end

-- A `lap` step in which a last seed that makes four captures for the mover.
function relays.lap_with_fours(self, s, hole, way)
  local seeds, last = s:seeds(hole), s:sow(hole, way)
  if s:seeds(last) == 4 then s:capture(last) end
  relays.late_fours(self, s, hole, seeds - 1)
  return s:seeds(last) > 1 and last or nil
end

-- A `sow` step with such laps, which no end of a round cuts short.
function relays.sow_with_fours(self, s, hole, way)
  repeat
    hole = relays.lap_with_fours(self, s, hole, way)
  until not hole
end

function relays.opens_once(game)
  local begin_round = game.begin_round
  function game:begin_round(s)
    begin_round(self, s)
    s.opening = 0
  end
end

-- What a game declares to use `stale`. Its laps set `s.relayed`.
relays.COUNTERS = { relayed = { kind = "hole" }, is_stale = false }

function relays.stale(game)
  local begin_round, moves, play = game.begin_round, game.moves, game.play
  function game:begin_round(s)
    s.is_stale = s.opener == s.mover
    begin_round(self, s)
  end
  function game:moves(s)
    if s.is_stale then return s:offer(s.relayed) end
    moves(self, s)
  end
  function game:play(s, hole, way)
    local is_stale = s.is_stale
    s.is_stale = false
    if is_stale and s.opening > 0 then
      s.opening = 0
      return self:open_stale(s, hole, way)
    end
    play(self, s, hole, way)
  end
end

return relays
