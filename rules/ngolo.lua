local limit = require "mechanics.turn-limit"
local resowing = require "mechanics.resowing"

local ngolo = sower.rules {
  from = "families.resown",
  name = "Ngolo",
  region = "Democratic Republic of the Congo",
  source = "After Klepzig 1972, p. 306, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has two rows of nine holes, with two seeds in each.",
    "Lift any of your holes that holds seeds, and sow counterclockwise round your own two rows.",
    "If the last seed falls into your inner row, and both enemy holes of that column hold seeds, capture them both.",
    resowing.SOW_ON,
    "You win by capturing every seed, or when your opponent gives up.",
  },
  readings = {
    "Rule 2: the source mentions no further laps, so there are none.",
    "Rule 3: the source speaks of any seed. We take it to mean the last.",
    "Rule 4: the source does not say where this sowing starts. It captures nothing.",
    limit.READING,
  },
  options = {
    holes = { default = 9, min = 9, max = 9, about = "holes in each row" },
    turns = limit.OPTION,
  },
  counters = { turns = limit.COUNTER },
}

ngolo.sowings = require("mechanics.base").moves

function ngolo:play(s, hole, way)
  s.turns = s.turns + 1
  local last = s:sow(hole, way)
  if not (s:is_inner(last) and resowing.column_is_full(self, s, last)) then return end
  self:capture(s, last)
  s.quiet = 0
  s:scatter(last, way)
end

ngolo.ending = limit.ending

return ngolo
