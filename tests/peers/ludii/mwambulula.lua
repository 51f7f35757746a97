local resowing = require "mechanics.resowing"
local resown = require "parts.resown"

local game = sower.rules {
  from = "mwambulula",
  name = "Mwambulula in Ludii",
  changes = {
    "The players empty their inner holes into the store in turn, one at a time.",
    resown.ENDS_THE_TURN,
    resown.ENDS_LATE,
  },
  board = { reserve = 0 },
  counters = { opening = resowing.opening(16), passed = false },
}

game.setup = require("mechanics.base").setup

function game:stock(s)
  return s:store()
end

function game:first_moves(s)
  for hole in s:filled_holes() do
    if s:is_inner(hole) then s:offer_take(hole) end
  end
end

function game:take(s, hole)
  s:capture(hole)
  self:end_turn(s, hole)
end

resown.ends_the_turn(game)
resown.ends_late(game)

return game
