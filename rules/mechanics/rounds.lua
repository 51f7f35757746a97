-- Games of several rounds, in which a hole that its owner cannot refill is left out of the next round.
-- The game has the options `holes`, `seeds` and `rounds`, a counter `played` and a switch mark `closed`.
local rounds = {}

-- The most rounds of a whole game. Random Sungka can go on for far longer.
rounds.WHOLE = 1000

---Gathers the seeds at the end of a round. Ends the game if a player cannot fill a hole, or no round is left.
---@param self sower.Rules
---@param s sower.S
---@param is_whole? boolean the option `rounds` does not apply
function rounds.gather(self, s, is_whole)
  s:sweep "left in the player's own row at the end of the round"
  if math.min(s:score(SOUTH), s:score(NORTH)) < self.opt.seeds then s:finish "the loser cannot fill a single hole" end
  local most = is_whole == true and rounds.WHOLE or self.opt.rounds
  if s.played + 1 >= most then s:finish "the last round is over" end
end

---Starts the next round: each player fills their row from its left, and closes the holes that they cannot fill.
---@param self sower.Rules
---@param s sower.S
function rounds.refill(self, s)
  s.played = s.played + 1
  for _, side in ipairs(SIDES) do
    for column = 1, self.opt.holes do
      local hole, short = s:hole(column, 1, side), s:score(side) < self.opt.seeds
      s.closed[hole] = short
      if not short then s:move(s:store(side), hole, self.opt.seeds, "filled for the next round") end
    end
  end
end

return rounds
