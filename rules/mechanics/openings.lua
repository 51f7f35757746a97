-- The set first moves of Ethiopia and Eritrea. The mover's holes must lie together on the track, and their
-- "leftmost" and "rightmost" are the first and last of them, counterclockwise.
local openings = {}

---The mover's last hole in this direction.
---@param self sower.Rules
---@param s sower.S
---@param way integer
---@return integer hole
function openings.end_hole(self, s, way)
  local last = 0
  for hole in s:holes() do
    if self:holder(s, hole) == s.mover and self:holder(s, s:next(hole, way)) ~= s.mover then last = hole end
  end
  return last
end

local function offer_only(self, s, first, why)
  for hole, seeds in s:holes() do
    if seeds > 0 and self:holder(s, hole) == s.mover then
      if hole == first or s:seeds(first) == 0 then s:offer(hole) else s:forbid(hole, why) end
    end
  end
end

---An `openings` step: the mover's leftmost hole, or any if that is empty.
---@param self sower.Rules
---@param s sower.S
function openings.leftmost(self, s)
  offer_only(self, s, openings.end_hole(self, s, CW), "the opening move starts from your leftmost hole")
end

---An `openings` step: the mover's rightmost hole, or any if that is empty.
---@param self sower.Rules
---@param s sower.S
function openings.rightmost(self, s)
  offer_only(self, s, openings.end_hole(self, s, CCW), "the opening move starts from your rightmost hole")
end

---From this hole right round the board, moves `count` seeds from every second hole into the next.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@param count integer
---@return integer hole the last that gained seeds
function openings.pair_off(self, s, hole, count)
  for _ = 1, self.opt.holes do
    s:move(hole, s:next(hole), count, "moved on in the opening")
    hole = s:next(s:next(hole))
  end
  return s:next(hole, CW)
end

---Holds a seed from this hole, pairs off the board by ones from the next, and then drops the held seed there.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@return integer hole that next one, which is back at its first count
function openings.fives_and_threes(self, s, hole)
  s:lift(hole, 1)
  openings.pair_off(self, s, s:next(hole), 1)
  s:drop(s:next(hole))
  return s:next(hole)
end

---Lifts `count` seeds from each of the mover's holes.
---@param self sower.Rules
---@param s sower.S
---@param count integer
---@return integer hole the rightmost, after which the hand is sown
function openings.lift_row(self, s, count)
  for hole in s:holes() do
    if self:holder(s, hole) == s.mover then s:lift(hole, count) end
  end
  return openings.end_hole(self, s, CCW)
end

return openings
