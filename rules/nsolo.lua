local moves = require "mechanics.moves"
local say = require "mechanics.sentences"

local nsolo = sower.rules {
  from = "families.elimination",
  name = "Nsolo",
  aliases = { "Nchombwa" },
  people = "Ngoni",
  region = "East Africa",
  source = "After Sanderson 1913, pp. 733-743, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of ten holes, and each player owns the two nearest them. Every hole starts with two seeds, but
      the rightmost hole of each player's inner row is empty. Longer rows are also used, of any even number up to 20.]],
    say.SOW,
    say.LONE_SEEDS,
    say.RELAY,
    say.COLUMN,
    "If both of those holes held seeds, take any one other enemy hole, as a move of its own: xd4.",
    say.NO_SEEDS,
  },
  readings = { say.MUST_TAKE },
  options = { holes = 10 },
}

function nsolo:setup(s) self:start_with(s, 0, self.opt.holes, 2) end

nsolo.sowings = moves.lone_seeds_last

function nsolo:extra(_s, took_outer) return took_outer and 1 or 0 end

return nsolo
