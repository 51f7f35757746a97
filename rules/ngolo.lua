local endings = require "mechanics.endings"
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
    "Rule 5: a last seed can hardly be caught, so after 500 turns (the option `turns`) the player with fewer gives up.",
  },
  options = {
    holes = { default = 9, min = 9, max = 9, about = "holes in each row" },
    turns = { default = 500, min = 1, max = 10000, about = "turns after which the player with fewer seeds gives up" },
  },
  counters = { turns = { max = "turns", about = "turns played" } },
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

function ngolo:ending(s)
  if s.turns >= self.opt.turns then endings.count_sides_only(self, s, "the loser has fewer seeds, and gives up") end
end

return ngolo
