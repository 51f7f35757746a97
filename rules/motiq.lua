local fours = require "mechanics.fours"
local readings = require "mechanics.readings"

local motiq = sower.rules {
  from = "families.won-holes",
  name = "Motiq",
  people = "Kédang",
  region = "Lembata, Indonesia",
  source = "After Barnes 1975, pp. 73-76, by way of the Digital Ludeme Project.",
  rules = {
    "Each player starts with a row of seven holes, with four seeds in each.",
    [[Lift one of your holes and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty one, your turn ends.]],
    "If it makes four in any hole, capture them instead. Then lift the next hole and sow on.",
    "The round ends when either player has no seeds in their holes. The other takes all that are left.",
    [[For the next round you own as many holes as you can fill with four seeds. The players take turns to begin a
      round.]],
    "A player who can fill no hole has lost.",
  },
  readings = {
    "Rule 3: if the next hole is empty, the turn ends.",
    "Rule 5: the players take turns to choose a hole to fill, in their own row first. Odd seeds stay in the store.",
    readings.ENDLESS,
  },
  options = { holes = 7 },
  counters = { opener = SOUTH },
}

motiq.sow = fours.capture_and_sow_on
motiq.round_is_over = motiq.either_is_out
motiq.next_opener = motiq.the_other_player

function motiq:wins_odd_hole(_s, _side) return false end

return motiq
