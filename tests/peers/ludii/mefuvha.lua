local columns = require "parts.columns"
local endings = require "mechanics.endings"

local game = sower.rules {
  from = "mefuvha",
  name = "Mefuvha in Ludii",
  changes = {
    columns.UNGUARDED,
    "The last seed is captured too. The game ends when the player to move is stuck, and each adds their own seeds.",
    "If North's opening hole has been taken, North must move a lone seed.",
  },
}

function game:openings(s)
  if s:seeds(s:hole(3, 2)) > 1 then return s:offer(s:hole(3, 2)) end
  for hole, seeds in s:filled_holes() do
    if seeds == 1 then s:offer(hole) end
  end
end

function game:capture(s, hole)
  if s:is_inner(hole) then s:capture(hole) end
  columns.capture_unguarded(self, s, hole)
end

function game:ending(_s) end

game.stuck = endings.no_move
game.count = endings.count_with_sides

return game
