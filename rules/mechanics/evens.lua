-- The Arab games in which a last seed that makes an even number captures its hole and the hole opposite.
-- The game says which holes can be captured in the step `is_prey(s, hole)`.
local evens = {}

---An `is_prey` step: any even number of seeds.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@return boolean
function evens.is_even(self, s, hole) return s:seeds(hole) > 0 and s:seeds(hole) % 2 == 0 end

---Sows lap after lap, until a last seed falls into an empty hole or makes prey.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@param way integer
---@return integer hole where the last seed fell
function evens.relay(self, s, hole, way)
  repeat hole = s:sow(hole, way) until s:seeds(hole) == 1 or self:is_prey(s, hole)
  return hole
end

---Captures a hole and the hole opposite.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
function evens.take_pair(self, s, hole)
  s:capture(hole, "it holds " .. s:seeds(hole))
  s:capture(s:opposite(hole), "opposite a captured hole")
end

---A `play` step: that relay, then pairs are captured backwards for as long as each hole is prey.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@param way integer
function evens.play(self, s, hole, way)
  hole = evens.relay(self, s, hole, way)
  while self:is_prey(s, hole) do
    evens.take_pair(self, s, hole)
    hole = s:next(hole, -way)
  end
end

return evens
