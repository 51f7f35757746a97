local moves = require "mechanics.moves"
local say = require "mechanics.sentences"

local tsoro = sower.rules {
  from = "families.elimination",
  name = "Tsoro (Additional Capture)",
  region = "Zimbabwe",
  source = "After Matthews 1964, pp. 65-66, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of eight holes, and each player owns the two nearest them. Each outer hole starts with two
      seeds, and the inner rows start empty.]],
    say.SOW,
    say.LONE_SEEDS,
    say.RELAY,
    say.COLUMN,
    [[After a capture, take any three other enemy holes, each as a move of its own: xd4. The players may agree on one or
      two instead (the option `extra`).]],
    say.NO_SEEDS,
  },
  readings = { "Rule 1: the source has rows of 6 to 21 holes, and most often 8, 12, 15 or 18.", say.MUST_TAKE },
  options = { extra = { default = 3, min = 1, max = 3, about = "further holes taken after a capture" } },
}

tsoro.setup = tsoro.outer_rows_only
tsoro.sowings = moves.lone_seeds_last

function tsoro:extra(_s) return self.opt.extra end

return tsoro
