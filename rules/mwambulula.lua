local resowing = require "mechanics.resowing"

local mwambulula = sower.rules {
  from = "families.resown",
  name = "Mwambulula",
  people = "Bemba",
  region = "Zambia",
  source = "After Chaplin 1956, p. 169, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has two rows of eight holes, with two seeds in each outer hole, and keeps sixteen seeds in reserve.",
    "Lift any of your holes that holds seeds, and sow counterclockwise round your own two rows.",
    [[If the last seed falls into an occupied hole of either row, and the enemy's inner hole in that column holds seeds,
      capture those and any in the hole behind them.]],
    resowing.SOW_AGAIN, resowing.RELAY,
    "Once in the game you may `enter` your reserve instead of sowing, one seed into each of your holes.",
    resowing.STUCK,
  },
  readings = {
    "Rule 2: the source does not forbid lifting a lone seed.",
    resowing.GOES_ON,
    "Rule 6: the source has a player do this when short of seeds. Here you choose when, and it takes your turn.",
  },
  board = { reserve = 16 },
  words = { "enter" },
}

function mwambulula:setup(s) resowing.keep_inner(self, s, 0) end

function mwambulula:stock(s) return s:reserve() end

function mwambulula:sowings(s)
  for hole in s:filled_holes() do s:offer(hole) end
  if s:seeds(self:stock(s)) > 0 then s:offer_word "enter" end
end

function mwambulula:choose(s)
  for hole in s:own_holes() do s:move(self:stock(s), hole, 1, "entered from the reserve") end
end

function mwambulula:captures_at(s, last) return s:seeds(last) > 1 and s:seeds(resowing.facing(self, s, last)) > 0 end

return mwambulula
