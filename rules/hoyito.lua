local endings = require "mechanics.endings"
local fours = require "mechanics.fours"
local readings = require "mechanics.readings"

local hoyito = sower.rules {
  from = "families.two-rows",
  name = "Hoyito",
  aliases = { "El Hoyito", "Casitas", "Mate" },
  region = "Dominican Republic",
  source = "After Gering and Bautista i Roca 2005, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each. Rows of up to twelve are also used.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty one, your turn ends.]],
    "Whenever your seed makes four in a hole of either row, capture them. If it was your last seed, your turn ends.",
    "A player with no seeds passes.",
    "When eight seeds are left, the first player to capture four takes all eight. Whoever has captured more wins.",
  },
  readings = {
    "Rule 3: the source does not say who takes a four that is made in passing. Here the mover does.",
    "Rule 5: the source does not say who wins.",
    readings.ENDLESS,
  },
}

hoyito.play = fours.relay

function hoyito:capture_four(s, hole)
  fours.to_mover(self, s, hole)
  fours.take_the_last(self, s, s.mover)
end

hoyito.ending = endings.empty_board

return hoyito
