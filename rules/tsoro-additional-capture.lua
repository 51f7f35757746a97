local moves = require "mechanics.moves"
local say = require "mechanics.sentences"

local tsoro = sower.rules {
  from = "families.elimination",
  name = "Tsoro (Additional Capture)",
  region = "Zimbabwe",
  source = "After Matthews 1964, pp. 65-66, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of eight holes, and each player owns the two nearest them. Each outer hole starts with two
      seeds, and the inner rows start empty. Rows of 6 to 21 are also used.]],
    say.SOW,
    say.LONE_SEEDS,
    say.RELAY,
    say.COLUMN,
    [[After a capture, take any three other enemy holes, each as a move of its own: xd4. The players may agree on one or
      two instead (the option `extra`).]],
    say.NO_SEEDS,
  },
  readings = { say.MUST_TAKE },
  options = { extra = { default = 3, min = 1, max = 3, about = "further holes taken after a capture" } },
}

tsoro.setup = tsoro.outer_rows_only
tsoro.sowings = moves.lone_seeds_last

function tsoro:extra(_s) return self.opt.extra end

return tsoro
