-- Going back from two holes: the leftmost of the outer row, and the second from the left of the inner row.
-- A turn that starts clockwise may make a run of such captures, and any turn may make one later.
local going_back = require "families.going-back"
local resowing = require "mechanics.resowing"

local NOT_YET, RUN, CHANGED_HOLES, SPENT = 0, 1, 2, 3

local family = sower.rules {
  from = going_back,
  readings = {
    "Going clockwise is never compulsory. A turn that began with a run of clockwise captures may still make one later.",
    [[The free choice of a hole after such a run is open only to a player who has changed from one turning hole to the
      other.]],
  },
  counters = {
    going_back = { max = 3, about = "1 in a run of clockwise captures, 2 if it has changed holes, 3 if none is left" },
  },
}

family.sow_from = resowing.with_the_lifted_hole

function family:is_turning_hole(s, hole) return s:column(hole) == s:row(hole) end

local function in_a_run(s) return s.going_back == RUN or s.going_back == CHANGED_HOLES end

function family:may_change_to(s, hole)
  return in_a_run(s) and s:seeds(hole) > 1 and self:may_go_back(s, hole)
end

function family:other_turning_hole(s, hole) return s:hole(3 - s:row(hole), 3 - s:row(hole)) end

-- Captured seeds lie with any others in their hole, so a hole is always lifted whole.
function family:lift(s, hole) s:lift(hole) end

function family:relay(s, hole, way)
  if way == CCW then
    s.going_back = NOT_YET
  elseif not s.waiting then
    s.going_back = RUN
  elseif not in_a_run(s) then
    s.going_back = SPENT
  elseif hole ~= s.waiting then
    s.going_back = CHANGED_HOLES
  end
  going_back.relay(self, s, hole, way)
end
family.play = family.relay

function family:captures_from_the_other(s, hole)
  s:drop(hole, s:hand())
  return self:may_change_to(s, self:other_turning_hole(s, hole))
end

function family:has_choice(s, hole)
  if s.going_back == SPENT then return false end
  if s.going_back == CHANGED_HOLES or self:may_go_back(s, hole) then return true end
  if s.going_back == NOT_YET then return false end
  local _, _, may_change = s:try(self.captures_from_the_other, hole)
  if not may_change then s.going_back = NOT_YET end
  return may_change
end

function family:ways_on(s)
  local may_go_back, other = self:may_go_back(s, s.waiting), self:other_turning_hole(s, s.waiting)
  local may_change = self:may_change_to(s, other)
  for hole, seeds in s:filled_holes() do
    local is_free = s.going_back == CHANGED_HOLES and not (may_go_back or may_change) and seeds > 1
    if hole == s.waiting or is_free then s:offer(hole, CCW) end
    if hole == s.waiting and may_go_back or hole == other and may_change then s:offer(hole, CW) end
  end
end

function family:end_turn(s, last)
  s.going_back = NOT_YET
  going_back.end_turn(self, s, last)
end

return family
