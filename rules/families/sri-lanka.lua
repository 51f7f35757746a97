-- The games that Parker recorded in Sri Lanka, which share their rounds. mechanics.puta has the rules in words.
-- The sowing is Puhulmutu's, unless a game replaces the step `sow_as_usual`.
local closed_holes = require "families.closed-holes"
local readings = require "mechanics.readings"
local ways = require "mechanics.chosen-way"

local FROM_AN_END, LAYING_OUT = 2, 1

local family = sower.rules {
  from = closed_holes,
  readings = {
    [[The loser chooses the end to fill from. After a drawn round both rows are filled, and the next move chooses the
      direction.]],
    [[Only the loser's hole is a puta or a naga, and its seeds are theirs at the end of the round. A sowing stops when
      it comes to lift one.]],
    [[A loser who lays out their seeds plays away from the first hole, and passes over ones or twos to match it, not
      both.]],
    readings.ENDLESS,
  },
  options = {
    holes = { default = 7, min = 7, max = 7, about = "holes in each row" },
    seeds = { default = 4, min = 4, max = 4, about = "seeds in each hole at the start" },
  },
  board = { counts = 4 },
  counters = {
    way = ways.WAY,
    poor = { kind = "side", about = "who has laid out fewer than twelve seeds" },
    ripe = { max = 2, about = "the seeds in a hole that this player passes over or captures" },
  },
  marks = { puta = { kind = "switch", about = "a puta or a naga, which is never lifted or captured" } },
}

-- Playing a round

function family:in_play(s, side)
  local total = 0
  for hole, seeds in s:holes(side) do total = total + (s.puta[hole] and 0 or seeds) end
  return total
end
family.round_is_over = family.either_is_out

function family:sowings(s)
  local fullest, total = 0, self:in_play(s, s.mover)
  for hole, seeds in s:filled_holes() do fullest = math.max(fullest, s.puta[hole] and 0 or seeds) end
  for hole, seeds in s:filled_holes() do
    if s.puta[hole] then
      s:forbid(hole, "a puta or a naga may not be lifted")
    elseif seeds == 1 and fullest > 1 then
      s:forbid(hole, "a lone seed may be lifted only when you have no fuller hole")
    elseif seeds == 1 and total > 1 and s.way ~= 0 and not s:owns(s:next(hole, s.way)) then
      s:forbid(hole, "a lone seed in your front hole may be lifted only when you have no other")
    else
      ways.offer(self, s, hole)
    end
  end
end

---Sows one lap, in which only the last seed may fall into a hole that holds `ripe`.
function family:lap_past(s, hole, way, ripe)
  local passed = 0
  s:lift(hole)
  while s:hand() > 0 do
    hole, passed = s:next(hole, way), passed + 1
    if s:seeds(hole) ~= ripe or s:hand() == 1 then s:drop(hole); passed = 0 end
    if passed > 2 * self.opt.holes then s:refuse "there is no hole left to sow into" end
  end
  return hole
end

function family:take_ripe(s, hole) s:capture(hole, "the last seed fell into it") end

function family:sow_past(s, hole, way, ripe)
  repeat
    hole = self:lap_past(s, hole, way, ripe)
    if s:seeds(hole) == 1 or s.puta[hole] then return end
    if s:seeds(hole) == ripe + 1 then
      self:take_ripe(s, hole)
      if not s.puta[hole] then hole = s:next(hole, way) end
    end
  until s:seeds(hole) == 0 or s.puta[hole]
end

function family:sow_as_usual(s, hole, way) self:sow_past(s, hole, way, 3) end

function family:sow(s, hole, way)
  s.way = way
  if s.poor == s.mover then self:sow_past(s, hole, way, s.ripe) else self:sow_as_usual(s, hole, way) end
end

-- Between rounds

function family:is_ruined(s, side) return s:score(side) == 0 end

family.next_opener = family.the_loser
family.next_hole = family.from_the_left

function family:refill(s)
  for hole in s:holes() do s.closed[hole], s.puta[hole] = false, false end
  s.way, s.poor, s.ripe = 0, nil, 0
  if not s.opener then return self:refill_at_once(s) end
  self:fill_all(s, s.opener == SOUTH and NORTH or SOUTH)
  s.filling = FROM_AN_END
  s:turn_to(s.opener, "the loser fills their row")
end

function family:offer_end(s, hole, way)
  if s:score() > 2 then s:offer(hole, way) end
  for count = 1, s:score() < 12 and math.min(2, s:score()) or 0 do s:offer_count(hole, count) end
end

-- Works back from the far end to the last hole that was filled, and leaves room for the seeds that remain.
function family:offer_layouts(s)
  local hole, most, room = s:hole(s.way == CCW and self.opt.holes or 1, 1), 4, 0
  while s:seeds(hole) == 0 do
    for count = math.max(1, s:score() - room), math.min(most, s:score()) do s:offer_count(hole, count) end
    hole, most, room = s:next(hole, -s.way), 2, room + most
  end
end

function family:moves(s)
  if s.filling == 0 then return self:sowings(s) end
  for hole in s:own_holes() do s:forbid(hole, "fill your row for the next round first, from one end") end
  if s.filling == LAYING_OUT then return self:offer_layouts(s) end
  self:offer_end(s, s:hole(1, 1), CCW)
  self:offer_end(s, s:hole(self.opt.holes, 1), CW)
end

function family:play(s, hole, way)
  if s.filling == 0 then return self:sow(s, hole, way) end
  while s:score() > 0 and s:owns(hole) do
    local seeds = s:move(s:store(), hole, math.min(4, s:score()), "filled for the next round")
    if seeds < 4 then s:move(s:opposite(hole), s:store(s.opponent), 4 - seeds, "to match the hole opposite") end
    s.puta[hole] = seeds < 3
    hole = s:next(hole, way)
  end
  s.way = way
  self:begin_round(s)
end

function family:place(s, hole, count)
  if s.filling == FROM_AN_END then s.way, s.poor, s.ripe = s:column(hole) == 1 and CCW or CW, s.mover, count end
  s.filling = LAYING_OUT
  s:move(s:store(), hole, count, "laid out")
  if s:score() > 0 then s:again "there are more seeds to lay out" else self:begin_round(s) end
end

return family
