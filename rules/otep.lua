local resowing = require "mechanics.resowing"

local otep = sower.rules {
  from = "families.resown",
  name = "Otep",
  people = "Bari",
  region = "South Sudan",
  source = "After Beaton 1939, p. 141, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has two rows of eight holes, with two seeds in each. Both make the same first move at the same time:
      they sow the second outer hole from their right, capture twice, and sow on to an empty hole. The game starts here
      from the position that this leaves.]],
    resowing.SOW, resowing.BOTH_HOLES, resowing.SOW_AGAIN, resowing.RELAY, resowing.STUCK,
  },
  readings = {
    [[Rule 1: the players keep in step, so each has made both captures before the other sows into those holes. South
      moves next.]],
    resowing.GOES_ON,
    [[Rule 6: in the source you win by capturing every seed. It does not say what happens to a player with only lone
      seeds.]],
  },
}

function otep:setup(s) resowing.lay_out(self, s, { 2, 1, 1, 3, 0, 3, 1, 0, 6, 5, 1, 4, 4, 0, 1, 0 }) end

return otep
