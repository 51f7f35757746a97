local laps = require "parts.laps"
local refill = require "parts.refill"

local game = sower.rules {
  from = "main-chongkak",
  name = "Main Chongkak in Ludii",
  changes = { "Seeds are sown into both stores.", laps.ENDS_EARLY, refill.HOLE_BY_HOLE },
  board = { tracks = { south = "a1-f1 north_store f2-a2 south_store" } },
}

function game:sow(s, hole, way)
  repeat
    hole = s:sow(hole, way)
    if hole == s:store(s.opponent) then return end
    if hole ~= s:store() and s:seeds(hole) == 1 then return self:capture(s, hole) end
  until hole == s:store() or self:round_is_over(s)
  s:again()
end

refill.hole_by_hole(game)

return game
