local fours = require "mechanics.fours"
local readings = require "mechanics.readings"

local jerin = sower.rules {
  from = "families.won-holes",
  name = "J'erin",
  people = "Yoruba",
  region = "Nigeria",
  source = "After Newberry 1939, pp. 79-80, by way of the Digital Ludeme Project.",
  rules = {
    "Each player starts with a row of six holes, with four seeds in each.",
    [[Lift one of your holes and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty one, your turn ends.]],
    "Whenever your seed makes four in a hole of your own, capture them. If it was your last seed, your turn ends.",
    "When eight seeds are left, the first player to capture four takes all eight, and the round ends.",
    "For the next round you own as many holes as you can fill with four seeds, in either row.",
    "A player who can fill no hole has lost.",
  },
  readings = {
    "Rule 4: that four must be made in a hole of the mover's, like any other. A player with no seeds passes.",
    readings.REFILL,
    readings.ENDLESS,
  },
}

jerin.sow = fours.relay

function jerin:capture_four(s, hole)
  if self:holder(s, hole) ~= s.mover then return end
  fours.to_mover(self, s, hole)
  fours.take_the_last(self, s, s.mover)
end

jerin.round_is_over = jerin.both_are_out

function jerin:wins_odd_hole(_s, _side) return false end

return jerin
