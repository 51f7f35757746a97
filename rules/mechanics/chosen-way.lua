-- A direction that is chosen with a first move and then kept, in the counter `way`.
local ways = {
  EACH_THEIR_OWN = [[Lift any of your holes that holds seeds, and sow round your own two rows. You choose the direction
    with your first move (c1+ or c1-), and must keep to it for the whole game.]],
  WAY = { min = -1, max = 1, about = "the direction in which the player to move sows: 1 is counterclockwise" },
  OTHER_WAY = { min = -1, max = 1, about = "the direction in which the other player sows" },
}

---Offers a hole in the chosen direction, or in both if none has been chosen.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
function ways.offer(self, s, hole)
  if s.way ~= CW then s:offer(hole, CCW) end
  if s.way ~= CCW then s:offer(hole, CW) end
  s:forbid(hole, "the direction of sowing has already been chosen")
end

---A `sowings` step: any hole of the mover's that holds seeds.
---@param self sower.Rules
---@param s sower.S
function ways.sowings(self, s)
  for hole in s:filled_holes() do ways.offer(self, s, hole) end
end

---A `play` step where each player chooses their own direction. It needs the counter `other_way` and the step `relay`.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@param way integer
function ways.each_their_own(self, s, hole, way)
  s.way, s.other_way = s.other_way, way
  self:relay(s, hole, way)
end

return ways
