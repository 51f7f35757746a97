local arranging = require "parts.arranging"

local game = sower.rules {
  from = "quela",
  name = "Quela in Ludii",
  changes = { arranging.BY_TURNS, "Every inner hole must be left with one seed." },
  board = arranging.BOARD,
}

function game:is_well_arranged(s)
  for hole, seeds in s:own_holes() do
    if s:is_inner(hole) and seeds == 0 then return false end
  end
  return self:is_heaped_on_the_left(s)
end

return arranging.by_turns(game)
