-- The sowing of Yucebao and Laomuzhu, in which a big stone captures the hole that it falls into.
-- A stone leaves the hand last, and two never share a hole.
local pussa = require "mechanics.pussa"
local ways = require "mechanics.chosen-way"

local stones = {
  SOW = [[Lift any hole of the board, on either side, and sow it round. The first move chooses the direction (c1+ or
    c1-) for the whole game. If the last piece falls into an empty hole, your turn ends. Otherwise lift the hole after
    it, and sow on.]],
  CAPTURE = [[If that hole is empty, capture the hole beyond it instead, and go on capturing for as long as empty and
    occupied holes alternate. Your turn then ends.]],
  READING = [[A big stone is sown last of its handful. It stays in the hole that it captures, and takes the other stone
    too.]],
}

---A `sowings` step.
---@param self sower.Rules
---@param s sower.S
function stones.sowings(self, s)
  for hole, seeds in s:holes() do
    if seeds > 0 then ways.offer(self, s, hole) end
  end
end

---A `sow` step. A stone captures for the side that the game's `stone_owner(s, hole)` gives for the hole it lies in,
---or without that step, for the holder of the hole where it falls.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@param way integer
function stones.sow(self, s, hole, way)
  s.way = way
  repeat
    local has_stone, owner = s:seeds(hole) > s:pieces(hole), self.stone_owner and self:stone_owner(s, hole)
    for _ = 2, s:lift(hole) do
      hole = s:next(hole, way)
      s:drop(hole)
    end
    local last = s:next(hole, way)
    local was_empty = s:seeds(last) == 0
    if has_stone then s:award(last, owner or self:holder(s, last), "the big stone falls into it") end
    s:drop(last)
    if was_empty then return end
    hole = s:next(last, way)
  until s:seeds(hole) == 0
  pussa.alternating(self, s, hole, way)
end

return stones
