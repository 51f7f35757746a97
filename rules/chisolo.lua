local say = require "mechanics.sentences"

local chisolo = sower.rules {
  from = "families.ila",
  name = "Chisolo",
  aliases = { "Natatu", "Mchombwa", "Msuo" },
  people = "Ila",
  region = "Zambia",
  source = "After Smith and Dale 1920, pp. 232-237, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of seven holes, and each player owns the two nearest them. Every hole starts with three seeds,
      but each inner row begins 2, 1, 0, 0 from its owner's left. Rows of up to ten are also used.]],
    "Lift any of your holes, and sow its seeds one to a hole round your own two rows.",
    say.CHOSEN_WAY,
    say.RELAY,
    say.COLUMN,
    "After a capture, take any one other enemy hole, as a move of its own: xd4.",
    say.NO_SEEDS,
  },
  readings = {
    [[This is the form called Natatu. Two others start with one or two seeds in every hole, and each player then takes a
      column and one more hole at once. They are not offered here.]],
    say.NEEDS_INNER,
    say.MUST_TAKE,
  },
  options = { seeds = 3 },
}

function chisolo:setup(s)
  for column = 1, 4 do self:start_with(s, math.max(3 - column, 0), column, 2) end
end

function chisolo:extra(_s) return 1 end

return chisolo
