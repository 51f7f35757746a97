local claims = require "mechanics.claims"
local three_rows = require "mechanics.three-rows"

local selus = sower.rules {
  from = "families.claimed-holes",
  name = "Selus (Massawa)",
  region = "Massawa, Eritrea",
  source = "After Pankhurst 1971, pp. 171-172, by way of the Digital Ludeme Project.",
  rules = {
    [[There are three rows of six holes, with three seeds in each. You start with the row nearest you, and the three
      holes of the middle row on your right.]],
    three_rows.SOW,
    "If the last seed falls into an occupied hole, lift that and sow on. An empty hole ends your turn.",
    "After your first turn, a last seed that makes four in any hole claims it. A claimed hole is never lifted.",
    [[If your last seed falls into a claimed hole that holds seeds, capture two. If you had claimed it, move again, and
      otherwise your turn ends.]],
    [[The leftmost hole of each player's nearest row is special when claimed. You never capture from your own. When you
      capture from your opponent's, you always move again.]],
    [[The round ends when only claimed holes hold seeds, and each player takes theirs. You then own as many holes as you
      can fill with three seeds. Two odd seeds win the last hole. A player who is left with no hole has lost.]],
  },
  readings = {
    "Rule 4: the wait applies to each player, in every round. A claim ends the turn. A player with no move passes.",
    "Rule 7: holes are filled in the order of sowing.",
  },
  options = { holes = three_rows.HOLES, seeds = 3 },
  board = three_rows.BOARD,
}

selus.next_hole = selus.from_the_left

function selus:opening_moves() return 2 end

function selus:may_claim(s, hole) return s.opening == 0 and s:seeds(hole) == 4 end

function selus:raid(s, hole)
  if s:seeds(hole) == 1 or hole == s:hole(1, 1) then return end
  claims.take_two(self, s, hole)
  if s.claimed[hole] == s.mover or hole == s:hole(1, 1, s.opponent) then s:again "the capture earns another move" end
end

return selus
