local moves = require "mechanics.moves"
local say = require "mechanics.sentences"

local sute = sower.rules {
  from = "families.elimination",
  name = "Sute",
  people = "Chikunda",
  region = "Malawi",
  source = "After Sanderson 1913, p. 736, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of eight holes, and each player owns the two nearest them. Every hole starts with one seed,
      but the rightmost hole of each player's inner row is empty. Longer rows are also used, of any even number up to
      20.]],
    "Move one of your seeds one hole counterclockwise round your own two rows. That hole must be empty.",
    "If the seed lands in your inner row and the enemy hole facing it is empty, capture the outer hole behind that.",
    say.NO_SEEDS,
  },
  options = { seeds = { default = 1, min = 1, max = 1, about = "seeds in a hole, which never holds more" } },
}

function sute:setup(s) self:start_with(s, 0, self.opt.holes, 2) end

sute.sowings = moves.lone_seeds_last
sute.capture = sute.capture_unguarded

return sute
