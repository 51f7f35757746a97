local base = require "mechanics.base"

local game = sower.rules {
  from = "chiana-wa-bwalo",
  name = "Chiana wa Bwalo in Ludii",
  changes = {
    "Any hole may be lifted.",
    "A last seed in an empty outer hole also captures, from the player's own inner hole in front of it.",
  },
}

game.sowings = base.moves

function game:sow(s, hole, way)
  hole = s:sow(hole, way)
  if s:seeds(hole) == 1 then s:capture(s:is_inner(hole) and s:opposite(hole) or s:behind(hole)) end
end

return game
