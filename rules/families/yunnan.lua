-- Games of Yunnan with two end holes and two big stones. A player with no seeds in their holes may restock them or
-- give up the round. The board is always refilled in full: the poorer player borrows, and pays large debts in holes.
-- A game writes `sowings`, `sow`, `wealth` and `return_stones`.
local ends = require "mechanics.end-holes"
local readings = require "mechanics.readings"

local MOST_RESTOCKS = 20

local family = sower.rules {
  from = "families.rounds",
  readings = {
    "A round allows twenty restockings at most, so that it cannot go on for ever. That is ours.",
    readings.ENDLESS,
  },
  options = { holes = 5, seeds = 5 },
  board = ends.BOARD,
  counters = {
    restocked = { max = MOST_RESTOCKS, about = "restockings in this round" },
    debtor = { kind = "side", about = "who has borrowed seeds" },
    debt = { max = 200, about = "how many seeds they owe" },
  },
  marks = { claimed = { kind = "side", about = "a hole that has passed to this player" } },
  words = { "stop" },
}

function family:holder(s, hole) return s.claimed[hole] or ends.holder(self, s, hole) end

---Whether this is one of the side's small holes.
function family:holds(s, side, hole) return s:owner(hole) ~= nil and self:holder(s, hole) == side end

function family:holes_held(s, side)
  local held = 0
  for hole in s:holes() do held = held + (self:holds(s, side, hole) and 1 or 0) end
  return held
end

function family:in_play(s, side)
  local total = 0
  for hole, seeds in s:holes() do total = total + (self:holds(s, side, hole) and seeds or 0) end
  return total
end

-- Restocking

function family:next_held(s, hole)
  repeat hole = s:next(hole) until self:holds(s, s.mover, hole)
  return hole
end

function family:may_stop(_s) return true end

function family:offer_restocking(s)
  local held, hole = self:holes_held(s, s.mover), ends.of(self, s, s.opponent)
  local seeds = s.restocked < MOST_RESTOCKS and math.min(held, s:pieces(s:store())) or 0
  for _ = seeds, seeds > 0 and held or -1 do
    hole = self:next_held(s, hole)
    s:offer(hole)
  end
  if seeds == 0 or self:may_stop(s) then s:offer_word "stop" end
end

function family:restock(s, hole)
  for _ = 1, math.min(self:holes_held(s, s.mover), s:pieces(s:store())) do
    s:move(s:store(), hole, 1, "the player's holes were empty")
    hole = self:next_held(s, hole)
  end
  s.restocked = s.restocked + 1
  s:again "the holes have been restocked"
end

function family:moves(s)
  if self:in_play(s, s.mover) > 0 then self:sowings(s) else self:offer_restocking(s) end
end

function family:play(s, hole, way)
  if self:in_play(s, s.mover) > 0 then self:sow(s, hole, way) else self:restock(s, hole) end
end

function family:round_is_over(_s) return false end

function family:choose(s, _stop)
  for hole in s:holes() do s:award(hole, s.opponent, "the other player has given up the round") end
  self:count(s, "the round is given up")
end

-- Between rounds

local function owed_by_south(s) return s.debtor == SOUTH and s.debt or -s.debt end

local function set_debt(s, south_owes)
  s.debtor, s.debt = south_owes > 0 and SOUTH or south_owes < 0 and NORTH or nil, math.abs(south_owes)
end

function family:count(s, _why)
  s:say "The round is over."
  self:gather(s)
  set_debt(s, owed_by_south(s) + self:holes_held(s, SOUTH) * self.opt.seeds - self:wealth(s, SOUTH))
  s.played, s.restocked, s.quiet = s.played + 1, 0, 0
  for _, side in ipairs(SIDES) do s:pick(s:store(side)) end
  for hole in s:holes() do
    if s:owner(hole) then s:drop(hole, math.min(s:hand(), self.opt.seeds)) end
  end
  self:return_stones(s)
  if s.played >= self.opt.rounds then self:count_holdings(s) end
  self:settle(s)
end

function family:count_holdings(s)
  local lead = (self:holes_held(s, SOUTH) - self.opt.holes) * self.opt.seeds - owed_by_south(s)
  if lead == 0 then s:draw "the last round is over" end
  s:win(lead > 0 and SOUTH or NORTH, "the last round is over")
end

function family:must_pay(s) return s.debt >= self.opt.seeds and self:holes_held(s, s.debtor) > 0 end

---The debtor gives up this hole, with the seeds in it, for that much of the debt.
function family:pay_with(s, hole)
  local creditor = s.debtor == SOUTH and NORTH or SOUTH
  s.claimed[hole] = s:owner(hole) ~= creditor and creditor or nil
  set_debt(s, owed_by_south(s) + (creditor == SOUTH and self.opt.seeds or -self.opt.seeds))
end

function family:is_ruined(s, side) return self:holes_held(s, side) == 0 end

function family:settle(s)
  if self:is_ruined(s, SOUTH) then s:win(NORTH, "the loser cannot fill a hole") end
  if self:is_ruined(s, NORTH) then s:win(SOUTH, "the loser cannot fill a hole") end
end

return family
