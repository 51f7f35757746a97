local halves = require "mechanics.halves"

local waledat = sower.rules {
  from = "families.relay",
  name = "Wa'ache Waledat",
  region = "Eritrea",
  source = "After Pankhurst 1971, p. 171, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with three seeds in each.",
    [[Lift a hole of your row and sow its seeds, one to a hole: clockwise from the three holes on your left, and
      counterclockwise from the three on your right.]],
    "If the last seed falls into an occupied hole, lift that and sow on. An empty hole ends your turn.",
    "If it makes four in either row, capture them instead, and move again. Nobody captures in their first turn.",
    "The game ends when either row is empty. The other player takes what is left, and the larger store wins.",
  },
  readings = {
    "Rule 3: every lap of a move goes the same way as its first.",
    "Rule 4: the source says the first turn, which we take to mean each player's.",
  },
  options = { seeds = 3 },
  counters = { opening = { max = 2, about = "opening moves to come" } },
}

function waledat:setup(s) s.opening = 2 end

function waledat:play(s, hole)
  local way = halves.way(self, s, hole)
  repeat
    hole = s:sow(hole, way)
    if s:seeds(hole) == 4 and s.opening == 0 then
      s:capture(hole, "the last seed made four")
      s:again "the move captured"
    end
  until s:seeds(hole) <= 1
  s.opening = math.max(s.opening - 1, 0)
end

function waledat:ending(s)
  if s:seeds_on(SOUTH) == 0 or s:seeds_on(NORTH) == 0 then self:count(s, "a row is empty") end
end

return waledat
