local arranging = require "parts.arranging"

local game = sower.rules {
  from = "quiela",
  name = "Quiela in Ludii",
  changes = { arranging.BY_TURNS, "The inner row must be in falling order too, and its holes may have several seeds." },
  board = arranging.BOARD,
}

function game:is_well_arranged(s)
  local singles = 0
  for hole, seeds in s:own_holes() do
    local left = s:hole(s:column(hole) - 1, s:row(hole))
    if left and seeds > s:seeds(left) or hole ~= s:hole(1, 1) and seeds >= s:seeds(s:hole(1, 1)) then return false end
    if s:is_inner(hole) and seeds == 1 then singles = singles + 1 end
  end
  return singles <= 2
end

return arranging.by_turns(game)
