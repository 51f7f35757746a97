local say = require "mechanics.sentences"

local mefuvha = sower.rules {
  from = "families.elimination",
  name = "Mefuvha",
  people = "Venda",
  region = "South Africa",
  source = "After Stayt 1931, pp. 364-366, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of sixteen holes, and each player owns the two nearest them. Every hole starts with two seeds,
      but the leftmost hole of each player's inner row is empty, and the hole beside it has one. Any even number of
      holes from 6 to 28 will do.]],
    say.SOW,
    [[Your first move is from the third hole from the left of your inner row. After that, you may lift a lone seed only
      if you have no hole of two or more.]],
    say.RELAY,
    say.COLUMN,
    "After a capture, take any one other enemy hole, as a move of its own: xd4.",
    say.NO_SEEDS,
  },
  readings = {
    "Rule 3: both players open so. If South has taken North's opening hole, North makes an ordinary move.",
    say.NEEDS_INNER,
    say.MUST_TAKE,
  },
  options = { holes = 16 },
}

mefuvha.setup = mefuvha.gap_on_the_left
mefuvha.sowings = mefuvha.heaps_first

function mefuvha:opening_moves() return 2 end

function mefuvha:openings(s) self:open_from(s, s:hole(3, 2), "you must open from the third hole of your inner row") end

function mefuvha:extra(_s) return 1 end

return mefuvha
