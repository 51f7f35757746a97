local base = require "mechanics.base"
local staged = require "parts.staged"

local game = sower.rules {
  from = "okwe-nigeria",
  name = "Okwe (Nigeria) in Ludii",
  changes = { staged.SET_UP, "The store can be sown only whole.", "A player with no seeds passes." },
  counters = { staging = 7 },
}

local START = { 5, 5, 1, 1, 5, 1, 0, 0, 0, 0 }

function game:setup(s)
  self:lay_rows(s, START, 0)
end

function game:is_staged(s, hole)
  local column = s:column(hole, s.opponent)
  return s:is_enemy(hole) and column > 2 and column <= (s.mover == SOUTH and 6 or 5)
end

function game:target(s)
  return s:store()
end

function game:moves(s)
  base.moves(self, s)
  if s:score() > 0 then s:offer_word "all" end
end

game.stuck = nil
staged.set_up(game)

return game
