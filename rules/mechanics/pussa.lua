-- Pussa-kanawa sowing, as in South Asia: each new lap starts from the hole after the last seed.
local pussa = {}

---Sows lap after lap, until the hole after a last seed is empty.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@param way integer
---@return integer hole that empty one
function pussa.sow(self, s, hole, way)
  repeat hole = s:next(s:sow(hole, way), way) until s:seeds(hole) == 0
  return hole
end

---A `play` step: that sowing, then the game's `capture(s, empty, way)` step at the empty hole.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@param way integer
function pussa.play(self, s, hole, way) self:capture(s, pussa.sow(self, s, hole, way), way) end

---A `capture` step: takes the hole beyond the empty one.
---@param self sower.Rules
---@param s sower.S
---@param empty integer
---@param way integer
function pussa.beyond(self, s, empty, way) s:capture(s:next(empty, way), "beyond the empty hole") end

---A `capture` step: the same, and again for as long as empty and occupied holes alternate.
---@param self sower.Rules
---@param s sower.S
---@param empty integer
---@param way integer
function pussa.alternating(self, s, empty, way)
  while s:seeds(empty) == 0 and s:capture(s:next(empty, way), "beyond an empty hole") > 0 do
    empty = s:next(s:next(empty, way), way)
  end
end

---A `capture` step: takes the hole opposite the empty one.
---@param self sower.Rules
---@param s sower.S
---@param empty integer
function pussa.opposite(self, s, empty) s:capture(s:opposite(empty), "opposite the empty hole") end

---An `ending` step: the game is counted once one seed is left at most, since that one can never be captured.
---@param self sower.Rules
---@param s sower.S
function pussa.last_seed(self, s)
  if s:seeds_on_board() <= 1 then self:count(s, "no more seeds can be captured") end
end

return pussa
