local moves = require "mechanics.moves"
local say = require "mechanics.sentences"

local msuwa = sower.rules {
  from = "families.elimination",
  name = "Msuwa",
  people = "Nyanja",
  region = "East Africa",
  source = "After Sanderson 1913, p. 735, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of ten holes, and each player owns the two nearest them. Every hole starts with two seeds, but
      the rightmost hole of each player's inner row is empty, and the hole beside it has one. Longer rows are also used,
      of any even number up to 20.]],
    say.SOW,
    say.LONE_SEEDS,
    say.RELAY,
    say.COLUMN,
    "If both of those holes held seeds, take any two other enemy holes, each as a move of its own: xd4.",
    say.NO_SEEDS,
  },
  readings = { say.MUST_TAKE },
  options = { holes = 10 },
}

function msuwa:setup(s)
  self:start_with(s, 0, self.opt.holes, 2)
  self:start_with(s, 1, self.opt.holes - 1, 2)
end

msuwa.sowings = moves.lone_seeds_last

function msuwa:extra(_s, took_outer) return took_outer and 2 or 0 end

return msuwa
