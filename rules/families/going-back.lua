-- The games of the Great Lakes, in which a lap from certain holes may go clockwise if it then captures.
-- A game names those holes in the step `is_turning_hole(s, hole)`. Where a later lap has that choice, the seeds
-- wait in their hole for another move of the same turn.
local family = sower.rules {
  from = "families.resown",
  counters = {
    waiting = { kind = "hole", about = "the hole from which this turn goes on" },
    handful = { max = 64, about = "how many of its seeds are to be sown" },
  },
}

function family:captures_going(s, hole, way)
  if s:hand() == 0 then self:lift(s, hole) end
  return self:captures_at(s, self:lap(s, hole, way))
end

---Whether a lap from this hole would capture, with the seeds in hand or else with those that it would lift.
function family:would_capture(s, hole, way)
  local _, _, captures = s:try(self.captures_going, hole, way)
  return captures
end

function family:may_go_back(s, hole) return self:is_turning_hole(s, hole) and self:would_capture(s, hole, CW) end

function family:sowings(s)
  for hole, seeds in s:filled_holes() do
    if seeds > 1 then s:offer(hole, CCW) end
    if seeds > 1 and self:may_go_back(s, hole) then s:offer(hole, CW) end
    s:forbid(hole, "only a lap that captures, from a turning hole, may go clockwise")
    if seeds == 1 then s:forbid(hole, "a lone seed may not be lifted") end
  end
end

---The moves of a turn that is waiting.
function family:ways_on(s)
  s:offer(s.waiting, CCW)
  s:offer(s.waiting, CW)
end

function family:moves(s)
  if s.waiting then
    for hole in s:own_holes() do s:forbid(hole, "the turn must go on from the hole where it waits") end
    self:ways_on(s)
  elseif s.opening > 0 then
    self:first_moves(s)
  else
    self:sowings(s)
  end
end

function family:lift(s, hole)
  if s.waiting then s:lift(s.waiting, s.handful) else s:lift(hole) end
end

---Whether the player has a choice, with seeds in hand that are to be sown from this hole.
function family:has_choice(s, hole) return self:may_go_back(s, hole) end

function family:relay(s, hole, way)
  self:lift(s, hole)
  s.waiting, s.handful = nil, 0
  repeat
    local last = self:lap(s, hole, way)
    hole, way = self:pick_up(s, hole, last, way), CCW
    if not hole then return self:end_turn(s, last) end
  until self:has_choice(s, hole)
  s.waiting, s.handful, s.quiet = hole, s:hand(), s.quiet + 1
  s:drop(hole, s:hand())
  s:again "the next lap may go clockwise to capture"
end
family.play = family.relay

return family
