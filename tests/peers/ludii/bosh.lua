local laps = require "parts.laps"

local game = sower.rules {
  from = "bosh",
  name = "Bosh in Ludii",
  changes = { laps.IGNORES_CLOSED, laps.ENDS_EARLY, "A closed hole stays closed, though it can still be filled." },
}

function game:sowings(s)
  for hole in s:filled_holes() do
    if not s.closed[hole] then s:offer(hole) end
  end
end

function game:sow(s, hole, way)
  repeat
    hole = laps.ahead(self, s, s:sow(hole, way), 1)
    if s:seeds(hole) == 0 then return s:capture(laps.ahead(self, s, hole, 1)) end
  until self:round_is_over(s)
  s:again()
end

game.refill = game.refill_in_turns

function game:is_ruined(_s)
  return false
end

function game:begin_round(s)
  s.filling = 0
  for _, side in ipairs(SIDES) do
    local open = 0
    for hole, seeds in s:holes(side) do
      if seeds == 0 then
        s.closed[hole] = true
      elseif not s.closed[hole] then
        open = open + 1
      end
    end
    if open == 0 then s:win(side == SOUTH and NORTH or SOUTH) end
  end
end

return game
