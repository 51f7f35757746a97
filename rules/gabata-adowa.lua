local claims = require "mechanics.claims"
local three_rows = require "mechanics.three-rows"

local gabata = sower.rules {
  from = "families.claimed-holes",
  name = "Gabata (Adowa)",
  region = "Adwa, Ethiopia",
  source = "After Pankhurst 1971, pp. 164-165, by way of the Digital Ludeme Project.",
  rules = {
    [[There are three rows of six holes, with three seeds in each. You start with the row nearest you, and the three
      holes of the middle row on your right.]],
    three_rows.SOW,
    "If the last seed falls into an occupied hole, lift that and sow on. An empty or a claimed hole ends your turn.",
    [[If it makes four in a hole of your opponent's, you claim that hole as a wegue, which is never lifted. But no hole
      can be claimed until the three seeds that it started with have been moved.]],
    "If it is your opponent's only hole, you do not claim it. Capture three of its seeds instead, and leave one.",
    "If your last seed falls into your opponent's wegue, capture two seeds from it.",
    [[The round ends when only wegues hold seeds, and each player takes theirs. You then own as many holes as you can
      fill with three seeds. Two odd seeds win the last hole. A player who is left with no hole has lost.]],
  },
  readings = {
    "Rule 4: the wait applies to each hole by itself, in every round. A claim ends the turn.",
    "Rule 6: in an empty wegue, the last seed alone is captured. A player with no move passes.",
    "Rule 7: holes are filled in the order of sowing.",
  },
  options = { holes = three_rows.HOLES, seeds = 3 },
  board = three_rows.BOARD,
  marks = { lifted = { kind = "switch", about = "has been lifted in this round" } },
}

gabata.next_hole = gabata.from_the_left

function gabata:lap(s, hole, way)
  s.lifted[hole] = true
  return s:sow(hole, way)
end

function gabata:may_claim(s, hole) return s.lifted[hole] and claims.four_of_the_opponent(self, s, hole) end

function gabata:claim(s, hole)
  for other in s:holes() do
    if other ~= hole and self:holder(s, other) == s.opponent then s.claimed[hole] = s.mover end
  end
  if not s.claimed[hole] then s:move(hole, s:store(), 3, "captured from the opponent's only hole") end
end

function gabata:gather(s)
  for hole in s:holes() do s.lifted[hole] = false end
  claims.gather(self, s)
end

return gabata
