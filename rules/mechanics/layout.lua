-- Free set-ups, in which a player lays out a store or a reserve as they like, with moves such as `c1=3`.
-- The game sets `board.counts` to the most seeds that a player can have to lay out. It may keep holes out of
-- the set-up with a step `may_lay(s, hole)`.
local layout = {}

local function is_free(self, s, hole) return s:seeds(hole) == 0 and (not self.may_lay or self:may_lay(s, hole)) end

---For a `moves` step: offers any number of the seeds in `from` for each empty hole of the mover's. The last
---such hole takes all that are left.
---@param self sower.Rules
---@param s sower.S
---@param from integer a pit
function layout.offer(self, s, from)
  local free = 0
  for hole in s:own_holes() do free = free + (is_free(self, s, hole) and 1 or 0) end
  for hole in s:own_holes() do
    s:forbid(hole, "lay out your seeds in your empty holes first, with moves such as c1=3")
    if is_free(self, s, hole) then
      for count = free == 1 and s:seeds(from) or 1, s:seeds(from) do s:offer_count(hole, count) end
    end
  end
end

---For a `place` step: lays those seeds, and keeps the turn while there are more.
---@param self sower.Rules
---@param s sower.S
---@param from integer
---@param hole integer
---@param count integer
---@return boolean is_done
function layout.place(self, s, from, hole, count)
  s:move(from, hole, count, "laid out")
  if s:seeds(from) > 0 then s:again "there are more seeds to lay out" end
  return s:seeds(from) == 0
end

---The opponent puts as many seeds from their store into each hole as lie opposite it.
---@param self sower.Rules
---@param s sower.S
function layout.match(self, s)
  for hole, seeds in s:filled_holes() do s:move(s:store(s.opponent), s:opposite(hole), seeds, "to match the hole opposite") end
end

return layout
