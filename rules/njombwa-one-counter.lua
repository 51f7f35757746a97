local moves = require "mechanics.moves"
local say = require "mechanics.sentences"

local njombwa = sower.rules {
  from = "families.elimination",
  name = "Njombwa (One Counter)",
  people = "Yao",
  region = "East Africa",
  source = "After Sanderson 1913, pp. 732-733, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of eight holes, with one seed in each. Each player owns the two rows nearest them. Rows of
      nine or ten are also used.]],
    say.SOW,
    say.LONE_SEEDS,
    say.RELAY,
    say.COLUMN,
    [[Each player's first move is fixed. Sow your rightmost outer hole, with relays, until you reach the hole before it.
      Move the two seeds there into that first hole. Then remove the second hole from the right of your inner row.]],
    say.NO_SEEDS,
  },
  readings = { "Rule 6: nobody scores the removed seeds." },
  options = { seeds = { default = 1, min = 1, max = 1, about = "seeds in each hole, which the opening fixes" } },
  board = { discards = true },
}

njombwa.sowings = moves.lone_seeds_last

function njombwa:opening_moves() return 2 end

function njombwa:openings(s)
  self:open_from(s, s:hole(self.opt.holes, 1), "you must open from your rightmost outer hole")
end

function njombwa:open(s, first, way)
  local hole = first
  repeat hole = s:sow(hole, way) until s:next(hole) == first
  s:move(hole, first, 2, "moved on in the opening")
  s:discard(s:hole(self.opt.holes - 1, 2), "removed in the opening")
end

return njombwa
