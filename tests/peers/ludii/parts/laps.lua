-- How Ludii finds holes after a lap, on two rows, where that differs from the descriptions.
local laps = {}

laps.IGNORES_CLOSED = "Closed holes are not passed over in finding the hole to lift or to capture."
laps.ENDS_EARLY = "Play can end after any lap, in the middle of a turn."
laps.LATE_FOURS = "Fours are looked for only once a lap is over, and a lap right round the board misses some."

-- The hole that is so many counterclockwise from this one, open or closed.
function laps.ahead(self, _s, hole, steps)
  local columns = self.opt.holes
  local place = ((hole <= columns and hole - 1 or 3 * columns - hole) + steps) % (2 * columns)
  return place < columns and place + 1 or 3 * columns - place
end

-- Calls the step `capture_four(s, hole)` for each four from this hole to the one that is so many on.
function laps.late_fours(self, s, hole, steps)
  for step = 0, steps % (2 * self.opt.holes) do
    local passed = laps.ahead(self, s, hole, step)
    if s:seeds(passed) == 4 then self:capture_four(s, passed, false) end
  end
end

return laps
