local fours = require "mechanics.fours"

local wouri = sower.rules {
  from = "families.relay",
  name = "Wouri",
  region = "Mopti, Mali",
  source = "After Béart 1955, pp. 490-504, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole, passing over the hole that they came
      from. If the last seed falls into an occupied hole, lift that and sow on. An empty hole ends your turn.]],
    "Whenever your seed makes four in your opponent's row, capture them. If it was your last seed, your turn ends.",
    "If you can, you must play a move that leaves your opponent some seeds.",
    "The game ends when the player to move has no seeds. Each player adds their own row, and the larger store wins.",
  },
  readings = {
    "Rule 2: each lap passes over its own first hole. A last seed that makes four in the mover's row is sown on.",
    "Rule 5: the source gives no ending.",
  },
}

function wouri:play(s, hole, way)
  repeat hole = fours.lap(self, s, hole, way, hole) until s:seeds(hole) <= 1
end

function wouri:capture_four(s, hole)
  if s:is_enemy(hole) then fours.to_mover(self, s, hole) end
end

function wouri:play_and_feed(s, hole)
  self:play(s, hole, CCW)
  if s:seeds_on(s.opponent) == 0 then s:refuse "it leaves the opponent no seeds" end
end

function wouri:moves(s)
  local can_feed = false
  for hole in s:filled_holes() do
    if s:try(self.play_and_feed, hole) then can_feed = true; s:offer(hole) end
  end
  for hole in s:filled_holes() do
    if can_feed then s:forbid(hole, "you must leave your opponent some seeds") else s:offer(hole) end
  end
end

return wouri
