local moves = require "mechanics.moves"
local say = require "mechanics.sentences"

local spreta = sower.rules {
  from = "families.elimination",
  name = "Spreta",
  people = "Chikunda",
  region = "Malawi",
  source = "After Sanderson 1913, p. 736, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of ten holes, and each player owns the two nearest them. Every hole starts with one seed, but
      in each player's inner row the third hole from the left has two, and the rightmost is empty. Rows of twelve are
      also used.]],
    say.SOW,
    say.LONE_SEEDS .. " So your first move is from your hole of two.",
    say.RELAY,
    say.COLUMN,
    "If both of those holes held seeds, take any two other enemy holes, each as a move of its own: xd4.",
    say.NO_SEEDS,
  },
  readings = {
    [[Rule 5: we take it that the last seed must be in the inner row, though the source says only that its hole was
      empty.]],
    say.NEEDS_INNER,
    say.MUST_TAKE,
  },
  options = { holes = 10, seeds = 1 },
}

function spreta:setup(s)
  self:start_with(s, self.opt.seeds + 1, 3, 2)
  self:start_with(s, 0, self.opt.holes, 2)
end

spreta.sowings = moves.lone_seeds_last

function spreta:extra(_s, took_outer) return took_outer and 2 or 0 end

return spreta
