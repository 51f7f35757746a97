local limit = require "mechanics.turn-limit"
local resowing = require "mechanics.resowing"
local ways = require "mechanics.chosen-way"

local katra = sower.rules {
  from = "families.resown",
  name = "Katra",
  people = "Sakalava",
  region = "Madagascar",
  source = "After Murray 1951, pp. 214-215, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has two rows of eight holes, with two seeds in each. Rows of six or ten are also played.",
    ways.EACH_THEIR_OWN,
    [[If the last seed falls into an occupied hole of your inner row, and the enemy hole facing it holds two or more,
      capture those. Once the enemy's whole inner row is empty, their outer row is captured in the same way.]],
    "Take back your last seed, and sow it with the captured seeds, starting in the next hole.",
    resowing.RELAY,
    "A player who has fewer than two seeds has lost.",
  },
  readings = {
    "Rule 2: each player makes their own choice of direction.",
    "Rule 5: the source says this of the outer row. We also apply it to an inner hole that captures nothing.",
    "Rule 6: the source gives no ending. A last seed can neither capture nor be captured.",
    limit.READING,
  },
  options = { holes = { default = 8, min = 6, max = 10, about = "holes in each row" }, turns = limit.OPTION },
  counters = { way = ways.WAY, other_way = ways.OTHER_WAY, turns = limit.COUNTER },
}

katra.sowings = ways.sowings

function katra:play(s, hole, way)
  s.turns = s.turns + 1
  ways.each_their_own(self, s, hole, way)
end

function katra:prey(s, last)
  return resowing.inner_row_is_empty(self, s, s.opponent) and s:behind(s:opposite(last)) or s:opposite(last)
end

function katra:captures_at(s, last)
  return s:is_inner(last) and s:seeds(last) > 1 and s:seeds(self:prey(s, last)) > 1
end

function katra:capture(s, last) s:seize(self:prey(s, last), "opposite the last seed") end

function katra:sow_from(s, _from, last)
  s:lift(last, 1)
  return last
end

function katra:ending(s)
  if s:seeds_on(s.mover) < 2 then s:win(s.opponent, "the loser has fewer than two seeds") end
  limit.ending(self, s)
end

return katra
