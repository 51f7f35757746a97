local readings = require "mechanics.readings"

local fondji = sower.rules {
  from = "families.feeding",
  name = "Fondji",
  region = "Benin",
  source = "After Béart 1955, p. 510, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. A long lap passes over the hole it came
      from.]],
    [[If the last seed makes 2 or 3 in your own row, capture that hole, and each hole before it for as long as they are
      yours and hold 2 or 3.]],
    "If your opponent's row is empty, you must give them seeds.",
    "The game ends when the player to move has no move. Each player adds their own row, and the larger store wins.",
  },
  readings = { readings.AGREED },
}

function fondji:is_prey(s, hole) return s:owns(hole) and (s:seeds(hole) == 2 or s:seeds(hole) == 3) end

return fondji
