-- Games of several rounds, in which a hole that its owner cannot refill is left out of the next round.
-- The game has the options `holes`, `seeds` and `rounds`, a counter `played` and a switch mark `closed`.
local rounds = {}

---Gathers the seeds at the end of a round. Ends the game if a player cannot fill a hole, or no round is left.
---@param self sower.Rules
---@param s sower.S
---@param is_whole? boolean there is no limit on rounds
function rounds.gather(self, s, is_whole)
  s:sweep "left in the player's own row at the end of the round"
  if math.min(s:score(SOUTH), s:score(NORTH)) < self.opt.seeds then s:finish "the loser cannot fill a single hole" end
  if is_whole ~= true and s.played + 1 >= self.opt.rounds then s:finish "the last round is over" end
end

---Starts the next round: each player fills their row from its left, and closes the holes that they cannot fill.
---@param self sower.Rules
---@param s sower.S
---@param is_whole? boolean the rounds are not counted
function rounds.refill(self, s, is_whole)
  if is_whole ~= true then s.played = s.played + 1 end
  for _, side in ipairs(SIDES) do
    for column = 1, self.opt.holes do
      local hole, short = s:hole(column, 1, side), s:score(side) < self.opt.seeds
      s.closed[hole] = short
      if not short then s:move(s:store(side), hole, self.opt.seeds, "filled for the next round") end
    end
  end
end

return rounds
