-- Games of several rounds in which each player has as many holes as they can fill, in either row.
-- `s:owns` knows only the board of the first round, so a game asks `self:holder(s, hole)`.
local rounds = require "families.rounds"

local family = sower.rules {
  from = rounds,
  marks = { holder = { kind = "side", about = "who has won this hole from the other" } },
}

function family:holder(s, hole) return s.holder[hole] or s:owner(hole) end

function family:in_play(s, side)
  local total = 0
  for hole, seeds in s:holes() do
    if self:holder(s, hole) == side then total = total + seeds end
  end
  return total
end

---Whether a side's odd seeds, too few for a hole, win the last hole. The other side's odd seeds then make it up.
---By default the greater number wins it, or else the player with fewer holes.
function family:wins_odd_hole(s, side)
  local odd = s:score(side) % self.opt.seeds
  if odd * 2 ~= self.opt.seeds then return odd * 2 > self.opt.seeds end
  return s:score(side) < s:score(side == SOUTH and NORTH or SOUTH)
end

function family:is_ruined(s, side) return s:score(side) < self.opt.seeds and not self:wins_odd_hole(s, side) end

function family:settle_odd_seeds(s)
  local winner = self:wins_odd_hole(s, SOUTH) and SOUTH or NORTH
  local other = winner == SOUTH and NORTH or SOUTH
  s:move(s:store(other), s:store(winner), s:score(other) % self.opt.seeds, "to make up the last hole")
end

function family:refill(s)
  for hole in s:holes() do s.holder[hole] = nil end
  rounds.refill(self, s)
end

function family:refill_at_once(s)
  self:settle_odd_seeds(s)
  rounds.refill_at_once(self, s)
end

function family:fill(s, side, hole)
  rounds.fill(self, s, side, hole)
  if s:owner(hole) ~= side then s.holder[hole] = side end
end

-- A player who chooses must fill their own holes first.
function family:may_fill(s, hole)
  if self.next_hole or s:owns(hole) then return rounds.may_fill(self, s, hole) end
  for _, seeds in s:own_holes() do
    if seeds == 0 then return false end
  end
  return s:seeds(hole) == 0
end

local function first_empty(s, start, way)
  local hole = start
  repeat
    if s:seeds(hole) == 0 then return hole end
    hole = s:next(hole, way)
  until hole == start
end

-- These go on round the board, into the opponent's holes.
function family:from_the_left(s, side) return first_empty(s, s:hole(1, 1, side), CCW) end
function family:from_the_right(s, side) return first_empty(s, s:hole(self.opt.holes, 1, side), CW) end

return family
