local openings = require "mechanics.openings"

local gabata = sower.rules {
  from = "mewelad",
  name = "Gabata (Ghinda)",
  region = "Ghinda, Eritrea",
  source = "After Pankhurst 1971, p. 172, by way of the Digital Ludeme Project.",
  changes = {
    "Each player's first move of a round must be from their leftmost hole.",
    "If each player has two odd seeds, the one with fewer holes gets the last hole.",
  },
  readings = {
    [[A four that a player forgets to capture, and that grows to five, becomes a jen, from which a last seed takes two.
      Sower makes every capture for you, so there is never a jen.]],
    "A capture by the last seed ends the turn. A player whose leftmost hole is empty may open from any other.",
  },
}

function gabata:opening_moves() return 2 end

gabata.openings = openings.leftmost

return gabata
