-- Chain capture: the last hole of a lap, then the holes before it, for as long as each is prey.
-- The game supplies two steps: `is_prey(s, hole)`, and `capture(s, hole)` to take one hole.
local chain = {}

---Captures backwards from `hole`, and stops short of the hole that was lifted.
---@param self sower.Rules
---@param s sower.S
---@param hole integer where the last seed fell
---@param way integer the way the lap went
---@param lifted? integer if it is left out, the chain goes on through that hole
function chain.capture(self, s, hole, way, lifted)
  while self:is_prey(s, hole) do
    self:capture(s, hole)
    hole = s:next(hole, -way)
    if hole == lifted then return end
  end
end

---A `play` step: one lap, then the chain.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@param way integer
function chain.play(self, s, hole, way) chain.capture(self, s, s:sow(hole, way), way, hole) end

return chain
