local laps = require "parts.laps"

local game = sower.rules {
  from = "abalalae",
  name = "Abalala'e in Ludii",
  changes = {
    "The first move may be from any hole.",
    "There is only one round.",
    laps.ENDS_EARLY,
  },
  options = { rounds = 1 },
}

function game:opening_moves()
  return 0
end

function game:sow(s, hole, way)
  repeat
    local score = s:score()
    hole = s:sow(hole, way)
    if s:seeds(hole) == 1 then self:capture_column(s, hole) end
  until s:seeds(hole) == 1 and s:score() == score or self:round_is_over(s)
end

return game
