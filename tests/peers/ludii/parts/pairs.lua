-- How Ludii captures a run of holes backwards, each with the hole opposite.
local evens = require "mechanics.evens"

local run = {}

-- The whole run is judged before any of it is taken, so it goes on round the end of the board.
function run.capture(self, s, last, way, lifted)
  local hole, length = last, 0
  while self:is_prey(s, hole) and (length == 0 or hole ~= lifted) do
    hole, length = s:next(hole, -way), length + 1
  end
  for _ = 1, length do
    evens.take_pair(self, s, last)
    last = s:next(last, -way)
  end
end

return run
