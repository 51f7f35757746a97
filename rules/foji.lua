local across = require "mechanics.across"
local readings = require "mechanics.readings"

local foji = sower.rules {
  from = "families.feeding",
  name = "Foji",
  region = "Benin",
  source = "After Béart 1955, p. 510, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    "Lift a hole of your row and sow its seeds clockwise, one to a hole. A long lap passes over the hole it came from.",
    [[If the last seed falls into an occupied hole, lift all its seeds and sow on, until a last seed falls into an empty
      hole.]],
    "If that hole is yours, capture the hole opposite. The last seed stays.",
    "If your opponent's row is empty, you must give them seeds.",
    "The game ends when the player to move has no move. Each player adds their own row, and the larger store wins.",
  },
  readings = {
    "Rule 2: each lap passes over the hole that it emptied, and not the one where the move began.",
    "Rule 5: they must still have seeds when your move is over.",
    readings.AGREED,
    readings.ENDLESS,
  },
  board = { way = CW },
}

function foji:lap(s, hole, way)
  repeat hole = s:sow(hole, way, hole) until s:seeds(hole) == 1
  return hole
end

foji.harvest = across.opposite

return foji
