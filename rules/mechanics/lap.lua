-- Ways to sow one lap, and to choose the holes that it captures. For the captures, the game supplies the steps
-- `is_prey(s, hole)`, and `capture(s, hole)` to take one hole. mechanics/chain.lua has the backward chain.
local lap = {}

---A `lap` step that passes over the hole it came from.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@param way integer
---@return integer hole where the last seed fell
function lap.past_origin(self, s, hole, way) return s:sow(hole, way, hole) end

---A `lap` step whose first seed falls back into the hole it came from.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@param way integer
---@return integer hole where the last seed fell
function lap.from_origin(self, s, hole, way)
  s:lift(hole)
  s:drop(hole)
  return s:scatter(hole, way)
end

---A `harvest` step: this hole alone, if it is prey.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
function lap.last_hole(self, s, hole)
  if self:is_prey(s, hole) then self:capture(s, hole) end
end

---A `harvest` step: this hole and those after it, for as long as each is prey.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@param way integer
function lap.onwards(self, s, hole, way)
  local first = hole
  while self:is_prey(s, hole) do
    self:capture(s, hole)
    hole = s:next(hole, way)
    if hole == first then return end
  end
end

---The hole beside this one in its row, if there is one and it is prey.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@param step integer -1 for the mover's left, or 1 for their right
---@return integer? hole
function lap.prey_beside(self, s, hole, step)
  local beside = s:hole(s:column(hole) + step, s:row(hole))
  if beside and self:is_prey(s, beside) then return beside end
end

---A `harvest` step: if this hole is prey, it and any prey on either side of it in its row.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
function lap.with_neighbours(self, s, hole)
  if not self:is_prey(s, hole) then return end
  self:capture(s, hole)
  for step = -1, 1, 2 do
    local beside = lap.prey_beside(self, s, hole, step)
    if beside then self:capture(s, beside) end
  end
end

---A `harvest` step: all the prey on the board.
---@param self sower.Rules
---@param s sower.S
function lap.everywhere(self, s)
  for hole in s:holes() do lap.last_hole(self, s, hole) end
end

return lap
