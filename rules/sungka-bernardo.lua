local readings = require "mechanics.readings"

return sower.rules {
  from = "families.store-relay",
  name = "Sungka (Bernardo)",
  region = "Philippines",
  source = "After Bernardo 1937, pp. 1-36, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of seven holes with seven seeds in each, and the store on their left.",
    "Lift a hole of your row and sow it clockwise. Sow into your store, but not your opponent's.",
    "If the last seed falls into your store, move again. If it falls into an occupied hole, lift that and sow on.",
    [[If it falls into an empty hole, your turn ends. If that hole is yours, capture the hole opposite. The last
      seed stays.]],
    [[When the board is empty, each player fills as many of their holes as they can with seven seeds, and keeps the
      rest in their store. A hole left empty is out of play for the next round.]],
    "A player who cannot fill a hole has lost.",
  },
  readings = { "A player whose row is empty passes.", readings.REFILL },
  board = { way = CW },
}
