local endings = require "mechanics.endings"

local gamacha = sower.rules {
  from = "families.long-rows",
  name = "Gamacha",
  people = "Hadiya",
  region = "Ethiopia",
  source = "After Pankhurst 1972, pp. 184-185, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has a row of twelve holes. Counting from their left, the odd holes hold four seeds each, except for
      South's first.]],
    "South opens by moving the seeds of the seventh hole, g1, into the hole opposite.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. You may not choose a hole whose last
      seed would fall into an occupied hole of your own.]],
    [[If the last seed falls into an occupied hole, lift all its seeds and sow on, in either row, until a last seed
      falls into an empty hole. If that hole is yours, capture the hole opposite.]],
    "A player whose row is empty has lost.",
  },
  readings = { "A player with no legal move passes. At the limit `quiet`, the fuller row wins." },
  board = { seeds = 0 },
  counters = { opening = { start = 1, max = 1, about = "opening moves to come" } },
}

function gamacha:setup(s)
  for hole in s:holes() do s:put(hole, s:column(hole, s:owner(hole)) % 2 * 4) end
  s:put("a1", 0)
end

function gamacha:openings(s) s:offer(s:hole(7, 1)) end

function gamacha:open(s, hole) s:move(hole, s:opposite(hole), 4, "the opening") end

gamacha.ending = endings.empty_side_loses
gamacha.count = endings.count_sides_only

return gamacha
