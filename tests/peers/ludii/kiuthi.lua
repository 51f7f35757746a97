local kiuthi = require "kiuthi-leakey"

local game = sower.rules {
  from = kiuthi,
  name = "Kiuthi in Ludii",
  changes = {
    "A first lap that ends in the mover's own row never relays or captures, and any move may follow it.",
    "Nothing is captured if the first hole opposite is empty, and closed holes are not passed over to find the second.",
    "The holes that close are always those on South's right.",
  },
}

function game:sow(s, hole, way)
  hole = s:sow(hole, way)
  if s:owns(hole) then return s:again() end
  while s:seeds(hole) > 1 do
    way = -way
    hole = s:sow(hole, way)
  end
  if not s:owns(hole) or s:capture(s:opposite(hole)) == 0 then return end
  hole = s:hole(s:column(hole) + way, 1)
  if hole and s:seeds(hole) == 0 then s:capture(s:opposite(hole)) end
end

function game:refill(s)
  kiuthi.refill(self, s)
  local open = 0
  for hole in s:holes(SOUTH) do open = open + (s.closed[hole] and 0 or 1) end
  for hole in s:holes() do s.closed[hole] = s:column(hole, SOUTH) > open end
end

return game
