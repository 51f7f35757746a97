local laps = require "parts.laps"
local staged = require "parts.staged"

local game = sower.rules {
  from = "iyogh",
  name = "Iyogh in Ludii",
  changes = {
    staged.SET_UP,
    "Seeds from the store are sown from the hole after the leftmost.",
    "Whether a clockwise move captures is judged before it is sown.",
  },
  options = { holes = 8 },
  counters = { staging = 4 },
}

function game:setup(_s) end

function game:is_staged(s, hole)
  return s:owns(hole) and (s:column(hole) == 6 or s:column(hole) == 7)
end

function game:target(s)
  return s:hole(8, 1)
end

function game:play(s, hole, way)
  local count = s.held > 0 and s.held or s:seeds(hole)
  if way == CW and not self:is_prey(s, s:opposite(laps.ahead(self, s, hole, -count))) then s:refuse "no capture" end
  s:lift(s.held > 0 and s:store() or hole, count)
  self:harvest(s, s:scatter(hole, way), way)
end

staged.set_up(game)

return game
