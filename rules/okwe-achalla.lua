local endings = require "mechanics.endings"
local lap = require "mechanics.lap"

local okwe = sower.rules {
  from = "families.harvest",
  name = "Okwe (Achalla)",
  people = "Igbo",
  region = "Achalla, Nigeria",
  source = "After Murray 1951, pp. 191-192, by way of the Digital Ludeme Project.",
  rules = {
    "Ten holes lie in a ring, with ten seeds in each. Each player owns five of them, on their own half.",
    [[Lift as many seeds as you like from one of your holes, leaving at least one, and sow them counterclockwise, one to
      a hole. The move c1=3 sows three seeds from c1.]],
    [[If the last seed makes an odd number, capture that hole. If it makes an even number, capture the next hole if that
      is odd. In either case, go on capturing the holes that follow for as long as they are odd.]],
    "You take at most nine seeds from any hole, and leave the rest.",
    "A player with no move passes. When neither can move, each adds their own holes, and the larger store wins.",
  },
  readings = {
    "Rule 3: the source does not say which way the run of odd holes goes.",
    "Rule 4: the source might instead mean that a hole of more than nine is safe.",
    "Rule 5: the source does not say when play ends, or who has the seeds that are left.",
    "The board has four stores inside the ring. Here each player has one.",
  },
  options = { holes = { default = 5, min = 2, max = 5, about = "holes that each player owns" }, seeds = 10 },
  board = { ring = true, counts = 160 },
}

function okwe:moves(s)
  for hole, seeds in s:filled_holes() do
    for count = 1, seeds - 1 do s:offer_count(hole, count) end
    s:forbid(hole, "say how many seeds to sow, as in c1=3, and leave at least one")
  end
end

function okwe:place(s, hole, count)
  s:lift(hole, count)
  hole = s:scatter(hole)
  lap.onwards(self, s, self:is_prey(s, hole) and hole or s:next(hole), CCW)
end

function okwe:is_prey(s, hole) return s:seeds(hole) % 2 == 1 end

function okwe:capture(s, hole) s:move(hole, s:store(), math.min(s:seeds(hole), 9), "it holds an odd number") end

okwe.ending = okwe.end_on_lone_seeds
okwe.count = endings.count_with_sides

return okwe
