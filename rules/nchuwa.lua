local pussa = require "mechanics.pussa"
local say = require "mechanics.sentences"

local nchuwa = sower.rules {
  from = "families.elimination",
  name = "Nchuwa",
  people = "Atonga",
  region = "Central Africa",
  source = "After Sanderson 1913, pp. 734-735, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of six holes, with two seeds in each. Each player owns the two rows nearest them. Rows of 9,
      12 and 15 are also used.]],
    [[Each player opens by sowing their rightmost inner hole counterclockwise, then the hole after the last seed, and so
      on until that hole is empty. This leaves the pattern 0, 3, 3.]],
    [[Each player then names one of their inner holes, and then an empty outer hole, and moves two seeds from the one to
      the other. They capture both enemy holes in the column of the first, and take any one other: xd4.]],
    "After that, lift any of your holes, and sow its seeds one to a hole, counterclockwise round your own two rows.",
    say.RELAY,
    say.COLUMN .. " Then take any one other enemy hole.",
    say.NO_SEEDS,
  },
  readings = {
    [[Rule 3: the source has the player capture the "opposite holes". We take those to face the inner hole.]],
    say.NEEDS_INNER,
    say.MUST_TAKE,
  },
  options = {
    holes = { default = 6, min = 6, max = 15, about = "holes in each row" },
    seeds = { default = 2, min = 2, max = 2, about = "seeds in each hole, which the opening fixes" },
  },
  counters = { named = { kind = "hole", about = "the inner hole from which two seeds are to move" } },
}

function nchuwa:opening_moves() return 6 end

function nchuwa:openings(s)
  if s.opened < 2 then
    return self:open_from(s, s:hole(self.opt.holes, 2), "you must open from your rightmost inner hole")
  end
  for hole, seeds in s:own_holes() do
    if s.named and seeds == 0 and not s:is_inner(hole) or not s.named and seeds > 1 and s:is_inner(hole) then
      s:offer(hole)
    end
    s:forbid(hole, s.named and "name an empty outer hole" or "name an inner hole with two seeds to move")
  end
end

function nchuwa:open(s, hole, way)
  if s.opened < 2 then
    pussa.sow(self, s, hole, way)
  elseif s.named then
    s:move(s.named, hole, 2, "moved in the opening")
    self:take_column(s, s.named)
    s.named = nil
  else
    s.named = hole
    s:again "the player must name an empty outer hole for the two seeds"
  end
end

function nchuwa:extra(_s) return 1 end

return nchuwa
