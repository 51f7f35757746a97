local laps = require "parts.laps"

local game = sower.rules {
  from = "waache-waledat",
  name = "Wa'ache Waledat in Ludii",
  changes = {
    "North's left and right are exchanged.",
    "The move after a capture must go the same way, even if it falls to the opponent.",
    laps.ENDS_EARLY,
  },
  counters = { way = { min = -1, max = 1 } },
}

local function way_of(s, hole)
  return s:column(hole, SOUTH) <= 3 and CW or CCW
end

function game:moves(s)
  for hole in s:filled_holes() do
    if s.way ~= -way_of(s, hole) then s:offer(hole) end
  end
end

function game:play(s, hole)
  s.way = way_of(s, hole)
  repeat
    hole = s:sow(hole, s.way)
    if s:seeds(hole) == 4 and s.opening == 0 then
      s:capture(hole)
      return s:again()
    end
    self:ending(s)
  until s:seeds(hole) == 1
  s.way, s.opening = 0, math.max(s.opening - 1, 0)
end

-- Only a capture leaves a player with no move, so `quiet` counts the passes.
function game:stuck(s)
  if s.quiet >= 2 then s:draw "both players have passed" end
end

return game
