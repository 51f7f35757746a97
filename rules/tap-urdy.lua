local readings = require "mechanics.readings"

local tap = sower.rules {
  from = "families.two-rows",
  name = "Tap Urdy",
  region = "Turkmenistan",
  source = "After Deledicq and Popova 1977, p. 90, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    "Lift a hole of your opponent's row and sow its seeds clockwise, one to a hole.",
    "If the last seed falls into an empty hole, your turn ends.",
    [[If it falls into an occupied hole, lift that and sow on, unless the next hole is empty. Then capture the hole
      beyond the empty one, and your turn ends.]],
    "The game ends when a row is empty. The player who has captured more wins.",
  },
  readings = { "Rule 5: this is judged when a turn ends.", readings.ENDLESS },
  board = { way = CW },
}

function tap:moves(s)
  for hole in s:own_holes() do s:forbid(hole, "a move starts in the opponent's row") end
  for hole in s:filled_holes(s.opponent) do s:offer(hole) end
end

function tap:play(s, hole, way)
  repeat hole = s:sow(hole, way) until s:seeds(hole) == 1 or s:seeds(s:next(hole, way)) == 0
  if s:seeds(hole) > 1 then s:capture(s:next(s:next(hole, way), way), "beyond the empty hole") end
end

function tap:ending(s)
  if s:seeds_on(SOUTH) == 0 or s:seeds_on(NORTH) == 0 then self:count(s, "a row is empty") end
end

return tap
