local base = require "mechanics.base"

local ti = sower.rules {
  from = "families.feeding",
  name = "Ti",
  people = "Mende",
  region = "Sierra Leone",
  source = "After Migeod 1926, pp. 281-283, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. A long lap passes over the hole it came
      from.]],
    [[In your first turn you may drop as many seeds as you like into each hole. Choose the hole to lift, and then say
      how many fall into each next hole, with moves such as d1=2.]],
    [[If the last seed makes 2 or 3, in either row, capture that hole, and each hole before it for as long as they hold
      2 or 3. A move of a lone seed captures nothing.]],
    [[If your opponent's row is empty, you must give them seeds. If you cannot, or if your own row is empty, the game
      ends. The seeds left go to the owner of their row, and the larger store wins.]],
  },
  readings = {
    [[Rule 3: we take the "first and second moves" to be one for each player.]],
    "Rule 3: each hole gets at least one seed, and these first turns capture nothing.",
  },
  board = { counts = 32 },
  counters = {
    opening = { start = 2, max = 2, about = "first turns to come" },
    lifted = { kind = "hole", about = "the hole that is being sown in a first turn" },
    due = { kind = "hole", about = "the hole that gets seeds next" },
  },
}

function ti:moves(s)
  if not s.lifted then return base.moves(self, s) end
  for count = 1, s:seeds(s.lifted) do s:offer_count(s.due, count) end
end

function ti:sow(s, hole, way)
  if s.opening > 0 then
    s.lifted, s.due = hole, s:next(hole)
    return s:again "say how many seeds fall into the next hole"
  end
  local is_lone, last = s:seeds(hole) == 1, self:lap(s, hole, way)
  if not is_lone then self:harvest(s, last, way, hole) end
end

function ti:place(s, hole, count)
  s:move(s.lifted, hole, count, "sown")
  s.due = s:next(hole) == s.lifted and s:next(s.lifted) or s:next(hole)
  if s:seeds(s.lifted) > 0 then return s:again "there are more seeds to sow" end
  s.lifted, s.due, s.opening = nil, nil, s.opening - 1
end

function ti:is_prey(s, hole) return s:seeds(hole) == 2 or s:seeds(hole) == 3 end

return ti
