-- Holes that a player claims during play, and that are never lifted afterwards. Their seeds stay on the board
-- until it is counted. The game declares `marks = { claimed = claims.MARK }`.
local claims = {}

claims.MARK = { kind = "side", about = "who has claimed the hole" }

---A `moves` step: any unclaimed hole of the mover's that holds seeds, unless the game has a step
---`objection(s, hole)` that gives a reason against it.
---@param self sower.Rules
---@param s sower.S
function claims.moves(self, s)
  for hole, seeds in s:holes() do
    if s.claimed[hole] then
      s:forbid(hole, "a claimed hole is never lifted")
    elseif seeds > 0 and self:holder(s, hole) == s.mover then
      local why = self.objection and self:objection(s, hole)
      if why then s:forbid(hole, why) else s:offer(hole) end
    end
  end
end

---The seeds in a side's unclaimed holes.
---@param self sower.Rules
---@param s sower.S
---@param side string
---@return integer
function claims.in_play(self, s, side)
  local total = 0
  for hole, seeds in s:holes() do
    if not s.claimed[hole] and self:holder(s, hole) == side then total = total + seeds end
  end
  return total
end

---A `may_claim` step: the last seed has made four in a hole of the opponent's.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@return boolean
function claims.four_of_the_opponent(self, s, hole) return s:seeds(hole) == 4 and self:holder(s, hole) == s.opponent end

---A `play` step: a relay, which also stops in a claimed hole, where the game's step `raid(s, hole)` runs, and in
---a hole that its step `may_claim(s, hole)` lets the mover claim. A game that does more in a lap or a claim
---writes `lap(s, hole, way)` or `claim(s, hole)`.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
---@param way integer
---@return integer? hole where the last seed fell, if that was empty and unclaimed
function claims.relay(self, s, hole, way)
  repeat
    if self.lap then hole = self:lap(s, hole, way) else hole = s:sow(hole, way) end
    if s.claimed[hole] then
      self:raid(s, hole)
      return nil
    elseif self:may_claim(s, hole) then
      if self.claim then self:claim(s, hole) else s.claimed[hole] = s.mover end
      return nil
    end
  until s:seeds(hole) == 1
  return hole
end

---Captures the last seed and one more, if there is one.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
function claims.take_two(self, s, hole)
  s:move(hole, s:store(), math.min(s:seeds(hole), 2), "captured from a claimed hole")
end

---A `raid` step: takes two from a hole that the opponent has claimed.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
function claims.raid(self, s, hole)
  if s.claimed[hole] == s.opponent then claims.take_two(self, s, hole) end
end

---A `raid` step: the same, and the raider moves again.
---@param self sower.Rules
---@param s sower.S
---@param hole integer
function claims.raid_and_move_again(self, s, hole)
  claims.raid(self, s, hole)
  if s.claimed[hole] == s.opponent then s:again "the last seed fell into the opponent's claimed hole" end
end

---Gives each claimed hole's seeds to its claimer and each other hole's to its holder, and lifts the claims.
---@param self sower.Rules
---@param s sower.S
function claims.gather(self, s)
  for hole in s:holes() do
    s:award(hole, s.claimed[hole] or self:holder(s, hole), "in a hole that is the player's")
    s.claimed[hole] = nil
  end
end

return claims
