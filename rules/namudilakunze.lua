local say = require "mechanics.sentences"

local namudilakunze = sower.rules {
  from = "families.ila",
  name = "Namudilakunze",
  people = "Ila",
  region = "Zambia",
  source = "After Smith and Dale 1920, pp. 232-237, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of seven holes, and each player owns the two nearest them. Every hole starts with one seed,
      but each player's leftmost outer hole is empty. Rows of up to ten are also used.]],
    "Lift any of your holes, and sow its seeds one to a hole round your own two rows.",
    say.CHOSEN_WAY,
    say.RELAY,
    "If that hole is in your inner row and the enemy hole facing it is empty, capture the outer hole behind that.",
    say.NO_SEEDS,
  },
  options = { seeds = 1 },
}

function namudilakunze:setup(s) self:start_with(s, 0, 1, 1) end

namudilakunze.capture = namudilakunze.capture_unguarded

return namudilakunze
