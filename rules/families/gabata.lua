-- The games of the Horn of Africa in which holes are won from round to round, and are refilled in a fixed order.
local readings = require "mechanics.readings"

local family = sower.rules {
  from = "families.won-holes",
  readings = {
    [[Between rounds the loser fills holes first, and the winner has the rest. Where the rules do not say otherwise,
      the loser fills from their right, and the turns then go on in order.]],
    "Once holes have changed hands, a player's row means all the holes that they own.",
    readings.ENDLESS,
  },
}

family.next_hole = family.from_the_right

return family
