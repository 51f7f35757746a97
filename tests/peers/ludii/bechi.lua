local bechi = require "bechi"
local lap = require "mechanics.lap"
local laps = require "parts.laps"
local passes = require "parts.passes"

local game = sower.rules {
  from = bechi,
  name = "Bechi in Ludii",
  changes = {
    passes.BEFORE_REFILLING,
    "Holes that are not filled stay in play.",
    "The captures go on for six holes at most after the last seed.",
  },
  counters = { passes = { max = 2 } },
}

function game:sow(s, hole, way)
  s.passes = 0
  local last = lap.from_origin(self, s, hole, way)
  for step = 0, s.lifted[last] and 6 or -1 do
    if not self:is_prey(s, laps.ahead(self, s, last, step * way)) then break end
    self:capture(s, laps.ahead(self, s, last, step * way))
  end
  s.lifted[hole] = true
end

function game:stuck(s)
  if s.filling == 0 then
    s.passes = s.passes + 1
  else
    bechi.stuck(self, s)
  end
end

function game:round_is_over(s)
  return s.passes == 2
end

function game:begin_round(s)
  s.filling, s.passes = 0, 0
end

return game
