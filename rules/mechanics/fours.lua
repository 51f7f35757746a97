-- Captures in the middle of a lap, of any hole that a seed brings to four. The game supplies the step
-- `capture_four(s, hole, is_last)`, which may be one of those below.
local fours = {}

---Sows the hand, one seed at a time.
---@param self sower.Rules
---@param s sower.S
---@param hole integer the first seed falls into the next one
---@param way integer
---@param skip? integer a hole to pass over
---@return integer hole where the last seed fell
function fours.scatter(self, s, hole, way, skip)
  while s:hand() > 0 do
    hole = s:next(hole, way)
    if hole == skip then hole = s:next(hole, way) end
    s:drop(hole)
    if s:seeds(hole) == 4 then self:capture_four(s, hole, s:hand() == 0) end
  end
  return hole
end

---One lap. Takes and returns what `scatter` does, but lifts the hole first.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@param way integer
---@param skip? integer
---@return integer hole
function fours.lap(self, s, hole, way, skip)
  s:lift(hole)
  return fours.scatter(self, s, hole, way, skip)
end

---A `play` step: a relay, until a last seed falls into an empty hole or is captured.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@param way integer
---@return integer hole where the last seed fell
function fours.relay(self, s, hole, way)
  repeat hole = fours.lap(self, s, hole, way) until s:seeds(hole) <= 1
  return hole
end

---A `play` step: a relay in which only a last seed captures a four. The next hole is then lifted and sown on.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@param way integer
function fours.capture_and_sow_on(self, s, hole, way)
  repeat
    hole = s:sow(hole, way)
    if s:seeds(hole) == 1 then return end
    if s:seeds(hole) == 4 then
      s:capture(hole, "the last seed made four")
      hole = s:next(hole, way)
    end
  until s:seeds(hole) == 0
end

---Call this after a capture: whoever takes the last four but one also takes the last, even from the hand.
---@param self sower.Rules
---@param s sower.S
---@param side string
function fours.take_the_last(self, s, side)
  if s:seeds_on_board() + s:hand() > 4 then return end
  if s:hand() > 0 then s:drop(s:store(side), s:hand()) end
  for hole in s:holes() do s:award(hole, side, "the last four go with the four before") end
end

---A `capture_four` step: every four goes to the mover.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
function fours.to_mover(self, s, hole) s:capture(hole, "a seed made four") end

---A `capture_four` step: every four goes to the player whose hole it is.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
function fours.to_holder(self, s, hole) s:award(hole, self:holder(s, hole), "a seed made four in the player's hole") end

---A `capture_four` step: the same, but a four made by the last seed goes to the mover.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@param is_last boolean
function fours.last_to_mover(self, s, hole, is_last)
  if is_last then s:capture(hole, "the last seed made four") else fours.to_holder(self, s, hole) end
end

return fours
