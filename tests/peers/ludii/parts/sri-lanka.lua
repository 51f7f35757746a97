-- How Ludii plays the rounds of the four games from Sri Lanka.
local laps = require "laps"
local ways = require "mechanics.chosen-way"

local lanka = {}

lanka.LONE_SEEDS =
  "A lone seed is never lifted. A round ends as soon as the next lap, even within a turn, has no hole of two or more in its player's row."
lanka.REFILL =
  "The winner refills as a turn of play, and South counts as the winner of a drawn round. The loser never lays out freely."
lanka.NO_PUTA =
  "Odd seeds make a puta only if they are all that the loser has, and the hole opposite is not cut. A player with one seed left has lost."
lanka.STALE_THREES = "A lap passes over the holes that held three when it began."

local WINNER_FILLS, LOSER_FILLS = 2, 1

local function may_lift(s, hole, side)
  return s:seeds(hole) > 1 and not s.puta[hole] and s:fullest(side) > 1
end

-- The game gives the step `lap(s, hole, way)`, which returns the hole to lift next, if any.
function lanka.rounds(game)
  function game:sowings(s)
    for hole in s:filled_holes() do
      if may_lift(s, hole, s.mover) then ways.offer(self, s, hole) end
    end
  end

  function game:moves(s)
    if s.filling == 0 then return self:sowings(s) end
    if s.filling == WINNER_FILLS then return s:offer(s:hole(1, 1), CCW) end
    s:offer(s:hole(1, 1), CCW)
    s:offer(s:hole(7, 1), CW)
  end

  function game:play(s, hole, way)
    if s.filling == WINNER_FILLS then return self:winner_fills(s) end
    s.way = way
    if s.filling == LOSER_FILLS then return self:loser_fills(s, hole, way) end
    repeat
      hole = self:lap(s, hole, way)
      if hole and not may_lift(s, hole, s.mover) then return self:count(s) end
    until not hole
    for other in s:filled_holes(s.opponent) do
      if may_lift(s, other, s.opponent) then return end
    end
    self:count(s)
  end

  function game:count(s)
    s:sweep()
    if math.min(s:score(SOUTH), s:score(NORTH)) < 2 then s:finish() end
    for hole in s:holes() do
      s.closed[hole], s.puta[hole] = false, false
    end
    s.filling = WINNER_FILLS
    if (self:the_loser(s) or NORTH) ~= s.mover then self:winner_fills(s) end
  end

  function game:winner_fills(s)
    self:fill_all(s, s.mover)
    s.filling = LOSER_FILLS
  end

  function game:loser_fills(s, hole, way)
    s.puta[hole] = s:score() < 4
    while s:score() > 0 do
      s:move(s:store(), hole, math.min(4, s:score()))
      hole = s:next(hole, way)
    end
    self:begin_round(s)
    s:again()
  end

  function game:ending() end
end

-- For `lap`: sows as in Puhulmutu, and returns where the last seed fell.
function lanka.past_threes(s, hole, way)
  local threes, others = {}, 0
  for other, seeds in s:holes() do
    threes[other], others = seeds == 3, others + ((seeds == 3 or s.closed[other]) and 0 or 1)
  end
  s:lift(hole)
  while s:hand() > 0 do
    hole = s:next(hole, way)
    if not threes[hole] or s:hand() == 1 or others == 0 then s:drop(hole) end
  end
  return hole
end

-- A `lap` step.
function lanka.fours(self, s, hole, way)
  local last = lanka.past_threes(s, hole, way)
  if s:seeds(last) ~= 4 then return s:seeds(last) > 1 and last or nil end
  if not s.puta[last] then s:capture(last) end
  hole = laps.ahead(self, s, last, way)
  return s:seeds(hole) > 0 and not (self.stops_at and self:stops_at(s, last)) and hole or nil
end

return lanka
