local resowing = require "mechanics.resowing"
local ways = require "mechanics.chosen-way"

local katra = sower.rules {
  from = "families.resown",
  name = "Katra Boaoaka",
  region = "Madagascar",
  source = "After Linton 1933, pp. 261-262, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has two rows of eight holes, with two seeds in each.",
    ways.EACH_THEIR_OWN,
    [[If the last seed falls into your inner row, capture whatever lies in the two enemy holes of that column. Lift
      your own hole too, and sow on with all those seeds.]],
    "A last seed that falls into an empty hole captures only if one of those enemy holes holds two or more.",
    "A lap that captures nothing ends your turn if its last hole was empty. Otherwise lift that hole and sow on.",
    "You win by capturing every seed.",
  },
  readings = {
    "Rule 4: the source bars the capture when the holes have only a single seed. We read that as one at most in each.",
  },
  counters = { way = ways.WAY, other_way = ways.OTHER_WAY },
}

katra.sowings = ways.sowings
katra.play = ways.each_their_own
katra.sow_from = resowing.with_the_last_hole

function katra:captures_at(s, last)
  local most = math.max(s:seeds(s:opposite(last)), s:seeds(s:behind(s:opposite(last))))
  return s:is_inner(last) and most > (s:seeds(last) == 1 and 1 or 0)
end

return katra
