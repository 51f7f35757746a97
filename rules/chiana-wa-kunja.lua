local chase = require "families.chase"

local chiana = sower.rules {
  from = chase,
  name = "Chiana wa Kunja",
  aliases = { "Chiana" },
  people = "Nyanja",
  region = "East Africa",
  source = "After Sanderson 1913, p. 735, by way of the Digital Ludeme Project.",
  rules = {
    [[Only the outer two of four rows are used. Each has sixteen holes with four seeds in each. Your seeds start in your
      own row, and travel counterclockwise round both rows as a train. You own the holes that they are in. Any number of
      holes will do.]],
    "Lift the hole at the rear of your train, and sow its seeds one to a hole.",
    [[Capture the seeds of each enemy hole that you sow into, and put them all in the hole you lifted, as your new
      rear.]],
    [[If your train now has one seed in its front hole and two in the hole behind, sow again, unless you moved a lone
      seed.]],
    "If you have only one seed left, you may `leap` it two holes instead.",
    "The player who captures all the seeds wins.",
  },
  readings = {
    "Rule 5: a leap captures only where it lands. A player whose train it splits may lift the rear of either part.",
  },
  options = { holes = 16 },
  words = { "leap" },
}

function chiana:moves(s)
  chase.moves(self, s)
  if self:holding(s, s.mover) == 1 then s:offer_word "leap" end
end

function chiana:fall(s, hole, from)
  if s.claimed[hole] == s.opponent then
    s:move(hole, from, s:seeds(hole), "overtaken, and put at the rear")
    s.claimed[from] = s.mover
  end
  s:drop(hole)
end

function chiana:play(s, hole)
  local is_lone = s:seeds(hole) == 1
  if self:tapers(s, self:lap(s, hole), 2) and not is_lone then s:again "the train ends 2, 1" end
end

function chiana:choose(s)
  local from = self:rear(s)
  local to = s:next(s:next(from))
  s:lift(from)
  s.claimed[from] = nil
  self:fall(s, to, s:next(from))
  s.claimed[to] = s.mover
end

return chiana
