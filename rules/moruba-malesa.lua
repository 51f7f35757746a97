local say = require "mechanics.sentences"

local moruba = sower.rules {
  from = "families.elimination",
  name = "Moruba (Malesa)",
  region = "South Africa",
  source = "After Malesa 2012, pp. 29-30, by way of the Digital Ludeme Project.",
  rules = {
    "There are four rows of twelve holes, with four seeds in each. Each player owns the two rows nearest them.",
    say.SOW,
    [[If the last seed falls into your inner row and the enemy hole facing it holds seeds, capture those, and the seeds
      in the outer hole behind them.]],
    "The game ends when one player has no seeds left, and the player who has captured more wins.",
  },
  readings = {
    [[Rule 3: only the last seed captures, whether or not its hole was empty. The source has no relay, so a move is one
      lap.]],
    "Rule 4: the source does not say when the game ends.",
  },
  options = { holes = 12, seeds = 4 },
}

moruba.sow = moruba.one_lap

return moruba
