local endings = require "mechanics.endings"
local readings = require "mechanics.readings"

local bouk = sower.rules {
  from = "families.two-rows",
  name = "Boukerourou",
  region = "Tidikelt, Algeria",
  source = "After Voinot 1909, p. 133, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of four holes, with six seeds in each.",
    "Lift a hole of your row and sow its seeds counterclockwise, one to a hole.",
    "If the last seed falls into an empty hole, lift the hole after it and sow on.",
    "If the last seed makes six in your opponent's row, capture them.",
    "A player who has no seeds in their row has lost.",
  },
  readings = {
    "Rule 3: if the hole after it is empty too, the turn ends.",
    "Rule 5: this is judged when a turn ends. At the limit on quiet turns, the row with more seeds wins.",
    readings.ENDLESS,
  },
  options = { holes = 4, seeds = 6 },
}

function bouk:play(s, hole, way)
  hole = s:sow(hole, way)
  while s:seeds(hole) == 1 and s:seeds(s:next(hole, way)) > 0 do hole = s:sow(s:next(hole, way), way) end
  if s:is_enemy(hole) and s:seeds(hole) == 6 then s:capture(hole, "made six in the opponent's row") end
end

bouk.ending = endings.empty_side_loses
bouk.count = endings.count_sides_only

return bouk
