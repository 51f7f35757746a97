local laps = require "parts.laps"
local refill = require "parts.refill"

local game = sower.rules {
  from = "mawkar-katiya",
  name = "Mawkar Katiya in Ludii",
  changes = {
    "Players capture their number during their own turn, after each lap, and keep it for later rounds.",
    "The winner may lift or capture the hole of odd seeds, and takes a seed from it for each lap that passes it.",
    laps.IGNORES_CLOSED,
    refill.HOLE_BY_HOLE,
  },
}

function game:sow(s, hole, way)
  local number = s.mover == s.loser and -s.aside % 5 or s.aside
  repeat
    local lifted, seeds = hole, s:seeds(hole)
    hole = laps.ahead(self, s, s:sow(hole, way, s.mover == s.loser and s.short or nil), -1)
    local goes_on = s:seeds(hole) > 0
    if not goes_on then s:capture(s:opposite(hole)) end
    for step = 0, seeds % 14 do
      local passed = laps.ahead(self, s, lifted, -step)
      if passed ~= s.short or s.mover ~= s.loser then
        if s:seeds(passed) == number then s:capture(passed) end
        if passed == s.short and s:seeds(passed) > 0 then s:move(passed, s:store(), 1) end
      end
    end
  until not goes_on or s:seeds(hole) == 0 or hole == s.short and s.mover == s.loser
end

refill.hole_by_hole(game)

return game
