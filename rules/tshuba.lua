local say = require "mechanics.sentences"

local tshuba = sower.rules {
  from = "families.elimination",
  name = "Tshuba",
  aliases = { "Shimuana" },
  people = "Tsonga",
  region = "Mozambique",
  source = "After Junod 1912, pp. 314-318, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of four holes, with two seeds in each. Each player owns the two rows nearest them. Rows of 8,
      10, 16 and 22 are also used.]],
    say.SOW,
    say.RELAY,
    say.COLUMN,
    "After a capture, take any one other enemy hole, as a move of its own: xd4.",
    say.NO_SEEDS,
  },
  readings = { say.NEEDS_INNER, say.MUST_TAKE },
  options = { holes = 4 },
}

function tshuba:extra(_s) return 1 end

return tshuba
