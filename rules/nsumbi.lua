local resowing = require "mechanics.resowing"

local nsumbi = sower.rules {
  from = "families.resown",
  name = "Nsumbi",
  aliases = { "Sombi" },
  people = "Taabwa",
  region = "Central Africa",
  source = "After Townshend 1977a, p. 23, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has two rows of eight holes, with two seeds in each.",
    resowing.SOW, resowing.BOTH_HOLES,
    "Sow the captured seeds on your own side, starting in the hole from which the capturing lap was lifted.",
    resowing.RELAY,
    "Nothing is captured in either player's first turn.",
    resowing.STUCK,
  },
  readings = { resowing.GOES_ON },
  counters = { opening = resowing.opening(2) },
}

function nsumbi:captures_at(s, last) return s.opening == 0 and resowing.both_holes(self, s, last) end

nsumbi.sow_from = resowing.into_the_lifted_hole

return nsumbi
