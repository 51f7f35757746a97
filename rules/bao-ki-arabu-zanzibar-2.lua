local endings = require "mechanics.endings"

local bao = sower.rules {
  from = "families.four-rows",
  name = "Bao Ki Arabu (Zanzibar 2)",
  region = "Zanzibar",
  source = "After Ingrams 1931, by way of the Digital Ludeme Project.",
  rules = {
    "There are four rows of eight holes, with two seeds in each. Each player owns the two rows nearest them.",
    "Lift any of your holes that holds seeds, and sow them one to a hole, counterclockwise round your own two rows.",
    [[If the last seed falls into an occupied hole, lift all its seeds and sow on, until a last seed falls into an
      empty hole.]],
    [[If that hole is in your inner row and the enemy hole facing it holds seeds, capture those, and the seeds in the
      outer hole behind them.]],
    [[The game ends when the player to move has no move, or after 200 turns in a row without a capture. Each player
      adds the seeds in their own holes; the larger store wins.]],
  },
}

bao.stuck = endings.no_move
bao.count = endings.count_with_sides

return bao
