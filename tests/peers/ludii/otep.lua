local resowing = require "mechanics.resowing"
local resown = require "parts.resown"

local game = sower.rules {
  from = "otep",
  name = "Otep in Ludii",
  changes = {
    "The opening is three turns each, played in the inner row. The first two capture in the column where they start.",
    resown.ENDS_THE_TURN,
  },
  counters = { opening = resowing.opening(6) },
}

game.setup = require("mechanics.base").setup

function game:first_moves(s)
  s:offer(s:hole(s.opening > 4 and 7 or 8, 2))
end

function game:play(s, hole, way)
  if s.opening == 0 then return self:relay(s, hole, way) end
  local last = s:sow(hole)
  if s.opening <= 2 and s:seeds(last) > 1 then return self:relay(s, last, way) end
  if s.opening > 2 then
    self:capture(s, hole)
    s:drop(s:hole(8, 2), s:hand())
  end
  self:end_turn(s, last)
end

resown.ends_the_turn(game)

return game
