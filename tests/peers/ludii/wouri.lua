local game = sower.rules {
  from = "wouri",
  name = "Wouri in Ludii",
  changes = {
    "Only a last seed that makes four in the opponent's row captures, and it takes every four in that row.",
    "A lap of 12, 23 or 34 seeds ends the turn, and never captures.",
    "Every lap must leave the opponent some seeds, and the game ends when none can.",
  },
}

function game:lap(s, hole)
  local seeds, last = s:seeds(hole), s:sow(hole, CCW, hole)
  local is_lost = seeds > 1 and seeds % 11 == 1
  if not is_lost and s:is_enemy(last) and s:seeds(last) == 4 then
    for four, count in s:enemy_holes() do
      if count == 4 then s:capture(four) end
    end
  end
  if s:seeds_on(s.opponent) == 0 then s:refuse "it leaves the opponent no seeds" end
  return not is_lost and s:seeds(last) > 1 and last or nil
end

function game:moves(s)
  for hole in s:filled_holes() do
    if s:try(self.lap, hole) then s:offer(hole) end
  end
end

function game:play(s, hole)
  repeat
    if not s:try(self.lap, hole) then self:count(s, "the relay cannot go on") end
    hole = self:lap(s, hole)
  until not hole
end

return game
