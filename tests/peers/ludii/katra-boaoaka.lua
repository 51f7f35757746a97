local resown = require "parts.resown"

local game = sower.rules {
  from = "katra-boaoaka",
  name = "Katra Boaoaka in Ludii",
  changes = { "A last seed in an empty hole also captures a column that holds one seed in all.", resown.ENDS_LATE },
  counters = { passed = false },
}

function game:captures_at(s, last)
  local inner, outer = s:seeds(s:opposite(last)), s:seeds(s:behind(s:opposite(last)))
  return s:is_inner(last) and inner + outer > 0 and not (s:seeds(last) == 1 and inner == 1 and outer == 1)
end

resown.ends_late(game)

return game
