local moves = require "mechanics.moves"
local say = require "mechanics.sentences"

local njombwa = sower.rules {
  from = "families.elimination",
  name = "Njombwa (Two Counters)",
  people = "Yao",
  region = "East Africa",
  source = "After Sanderson 1913, pp. 732-733, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of eight holes, and each player owns the two nearest them. Every hole starts with two seeds,
      but the leftmost hole of each player's inner row is empty, and the hole beside it has one. Rows of nine or ten are
      also used.]],
    say.SOW,
    say.LONE_SEEDS,
    say.RELAY,
    say.COLUMN,
    say.NO_SEEDS,
  },
}

njombwa.setup = njombwa.gap_on_the_left
njombwa.sowings = moves.lone_seeds_last

return njombwa
