local moves = require "mechanics.moves"
local one_lap = require "families.one-lap"

local bil = sower.rules {
  from = one_lap,
  name = "Um el-Bil",
  region = "Tunisia",
  source = "After Ayoub 1991, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    "Lift a hole of your row and sow its seeds counterclockwise, one to a hole. Nothing is sown into the stores.",
    "The first move of the game must be from the player's rightmost hole.",
    "If the last seed falls into an empty hole, in either row, capture that seed and no other.",
    "A player whose row is empty passes.",
    "The game ends when the board is empty, or after 200 turns in a row without a capture. The larger store wins.",
  },
  counters = { opening = { start = 1, max = 1, about = "opening moves to come" } },
}

function bil:moves(s)
  if s.opening > 0 then moves.from_the_right(self, s) else one_lap.moves(self, s) end
end

function bil:play(s, hole, way)
  s.opening = 0
  one_lap.play_for_last_hole(self, s, hole, way)
end

function bil:is_prey(s, hole) return s:seeds(hole) == 1 end

function bil:capture(s, hole) s:capture(hole, "the last seed fell into an empty hole") end

return bil
