local relay = require "mechanics.relay"

local hufesay = sower.rules {
  from = "families.gabata",
  name = "Hufesay",
  region = "Maychew, Ethiopia",
  source = "After Pankhurst 1971, pp. 173-174, by way of the Digital Ludeme Project.",
  rules = {
    "Each player starts with a row of six holes, with four seeds in each.",
    [[Lift one of your holes and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty one, your turn ends.]],
    "If that empty hole is yours, capture the seeds in your opponent's hole opposite. Your last seed stays.",
    "A player with no move passes. The round ends when no more seeds can be captured.",
    [[For the next round you own as many holes as you can fill with four seeds. Three odd seeds win the last hole.
      If each player has two, they draw lots for it.]],
    "A player who is left with no hole has lost.",
  },
  readings = {
    "Rule 3: nothing is captured if the hole opposite is also yours.",
    [[Rule 4: the source plays until every seed is captured, but the last one never can be. It goes to the player
      in whose hole it lies.]],
  },
  board = { lots = { long = 1, short = 1 } },
}

hufesay.sow = relay.play

function hufesay:capture(s, hole)
  if self:holder(s, hole) == s.mover and self:holder(s, s:opposite(hole)) == s.opponent then
    s:capture(s:opposite(hole), "opposite the empty hole where the last seed fell")
  end
end

function hufesay:round_is_over(s) return s:seeds_on_board() <= 1 end

return hufesay
