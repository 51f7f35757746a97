-- Games of several rounds in which each player has as many holes as they can fill, in either row.
-- `s:owns` knows only the board of the first round, so a game asks `self:holder(s, hole)`.
-- With `board = { lots = { long = 1, short = 1 } }`, equal odd seeds are settled by drawing straws. With
-- `counters = { drawing = true }` as well, so is the first move.
local rounds = require "families.set-openings"

local family = sower.rules {
  from = rounds,
  counters = { drawing = { kind = "switch", about = "lots are being drawn" } },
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

function family:needs_lots(s) return self.board.lots ~= nil and s:score() % self.opt.seeds * 2 == self.opt.seeds end

function family:is_ruined(s, side)
  return s:score(side) < self.opt.seeds and not self:needs_lots(s) and not self:wins_odd_hole(s, side)
end

local function give_odd_seeds(self, s, winner)
  local other = s:after(winner)
  s:move(s:store(other), s:store(winner), s:score(other) % self.opt.seeds, "to make up the last hole")
end

function family:settle_odd_seeds(s) give_odd_seeds(self, s, self:wins_odd_hole(s, SOUTH) and SOUTH or NORTH) end

function family:refill(s)
  for hole in s:holes() do s.holder[hole] = nil end
  rounds.refill(self, s)
end

function family:refill_at_once(s)
  s.drawing = self:needs_lots(s)
  if s.drawing then return s:say "The players draw lots for the last hole." end
  self:settle_odd_seeds(s)
  rounds.refill_at_once(self, s)
end

function family:moves(s)
  if self.board.lots and s.drawing then s:offer_word "long"; s:offer_word "short" else rounds.moves(self, s) end
end

---The player to move has drawn this straw, and the long one wins.
function family:choose(s, straw)
  local winner = straw == "long" and s.mover or s.opponent
  s.drawing, s.quiet = false, 0
  if s:seeds_on_board() > 0 then return s:turn_to(winner, "the long straw wins the first move") end
  s:say(winner == SOUTH and "South wins the last hole by lot." or "North wins the last hole by lot.")
  give_odd_seeds(self, s, winner)
  if s:score(s:after(winner)) == 0 then s:finish "the loser has lost the last hole by lot" end
  s:turn_to(s.mover)
  rounds.refill_at_once(self, s)
end

function family:ending(s)
  if not s.drawing then rounds.ending(self, s) end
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
