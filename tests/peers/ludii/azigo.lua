local azigo = require "azigo"
local lap = require "mechanics.lap"
local staged = require "parts.staged"

local game = sower.rules {
  from = azigo,
  name = "Azigo in Ludii",
  changes = {
    staged.SET_UP,
    "Holes of 2 or 4 are captured, not 1 or 3.",
    "A lap captures all such holes that it passed, whether or not they form a chain.",
    "After a sowing of the store, the captures begin with the hole of the last seed.",
  },
  counters = { staging = 8 },
}

local START = { 5, 5, 5, 5, 5, 5, 5, 1, 1, 5, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0 }

function game:setup(s)
  self:lay_rows(s, START, 0)
end

function game:is_staged(s, hole)
  return s:owns(hole) and s:column(hole) > 8
end

function game:target(s)
  return s:store()
end

function game:is_prey(s, hole)
  return s:is_enemy(hole) and (s:seeds(hole) == 2 or s:seeds(hole) == 4)
end

function game:play(s, lifted, way)
  local hole = self:lap(s, lifted, way)
  repeat
    lap.last_hole(self, s, hole)
    hole = s:next(hole, -way)
  until hole == lifted
end

function game:choose(s, word)
  if word == "home" then return azigo.choose(self, s, word) end
  lap.onwards(self, s, self:sow_store(s, s:score(), CCW), CCW)
end

staged.set_up(game)

return game
