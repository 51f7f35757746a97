local readings = require "mechanics.readings"

local ovalhu = sower.rules {
  from = "families.store-relay",
  name = "Ovalhu",
  region = "Maldives",
  source = "After de Voogt 2000, pp. 178-179, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of eight holes with eight seeds in each, and the store on their right.",
    "Lift a hole of your row and sow it counterclockwise. Sow into your store, but not your opponent's.",
    "If the last seed falls into your store, move again. If it falls into an occupied hole, lift that and sow on.",
    "If it falls into an empty hole, in either row, capture the hole opposite, and your turn ends.",
    [[When the board is empty, each player fills as many of their holes as they can with eight seeds. A hole left
      empty is closed for the next round.]],
    "A player who has to close all their holes has lost.",
  },
  readings = { "A player whose row is empty passes.", readings.REFILL },
  options = { holes = 8, seeds = 8 },
}

function ovalhu:capture(s, hole) s:capture(s:opposite(hole), "opposite the empty hole where the last seed fell") end

return ovalhu
