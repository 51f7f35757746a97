local matched = require "families.matched-rows"
local passes = require "parts.passes"

local game = sower.rules {
  from = "leyla-gobale-gabradarre",
  name = "Leyla Gobale (Gabradarre) in Ludii",
  changes = {
    "A round ends as soon as either player has no move.",
    "The loser chooses the fuller holes as a turn of play, and the winner's row matches from the other end.",
    "In later rounds only the holes that the loser filled can be lifted, even in a relay.",
    "Such a round ends with the first move whose relay is not cut short.",
    "A player with one seed plays on.",
    passes.DRAW,
  },
  marks = { barred = "switch" },
  counters = { has_sown = false },
}

function game:sowings(s)
  for hole in s:filled_holes() do
    if not s.claimed[hole] and not s.barred[hole] then s:offer(hole) end
  end
end

function game:sow(s, hole, way)
  repeat
    hole = s:sow(hole, way)
    s.has_sown = s:seeds(hole) == 1 or s.claimed[hole] ~= nil
  until s.has_sown or s.barred[hole]
  if s:seeds(hole) > 1 then return end
  if self:may_claim(s, hole) then
    self:claim(s, hole)
  else
    self:capture(s, hole)
  end
end

function game:round_is_over(s)
  return s.has_sown and (s.played > 0 or self:either_is_out(s))
end

function game:stuck(s)
  for hole in s:filled_holes(s.opponent) do
    if not s.claimed[hole] and not s.barred[hole] then return end
  end
  s:draw "both players have passed"
end

function game:is_ruined(s, side)
  return s:score(side) == 0
end

function game:refill(s)
  for hole in s:holes() do
    s.barred[hole] = true
  end
  s.filling, s.has_sown = 2, false
  s:turn_to(self:the_loser(s) or NORTH)
end

function game:may_fill(s, hole)
  for _, seeds in s:own_holes() do
    if seeds < s:seeds(hole) then return false end
  end
  return s:owns(hole)
end

function game:portion(s, side)
  return math.min(s:score(side), 1)
end

function game:fill(s, _, hole)
  s:move(s:store(), hole, 1)
  s.barred[hole] = false
  if s:score() > 0 then return s:again() end
  for own in s:own_holes() do
    s:move(s:store(s.opponent), matched.twin(self, s, own), s:seeds(own))
  end
end

function game:is_refilled(s)
  return s:score() == 0
end

return game
