local endings = require "mechanics.endings"

local wari = sower.rules {
  from = "families.two-rows",
  name = "Wari (Ashanti)",
  people = "Ashanti",
  region = "Ghana",
  source = "After Cardinall 1927, p. 254, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    "Lift a hole of your row and sow its seeds counterclockwise, one to a hole.",
    "Whenever one of those seeds makes 6 in a hole of your opponent's, capture that hole.",
    "The game ends when the player to move has no move. The larger store wins, and seeds on the board do not count.",
  },
  readings = {
    "Rule 3: the source speaks of any seed, and not only of the last, so we capture in passing.",
    "Rule 4: the source does not say when play ends, or who has the seeds that are left.",
  },
}

function wari:play(s, hole, way)
  s:lift(hole)
  while s:hand() > 0 do
    hole = s:next(hole, way)
    s:drop(hole)
    if s:is_enemy(hole) and s:seeds(hole) == 6 then s:capture(hole, "a seed made 6 in the opponent's row") end
  end
end

wari.stuck = endings.no_move

return wari
