local endings = require "mechanics.endings"

local nchayo = sower.rules {
  from = "families.four-rows",
  name = "Nchayo",
  people = "Makonde",
  region = "Mozambique and Tanzania",
  source = "After Viegas Guerreiro 1966, by way of the Digital Ludeme Project.",
  rules = {
    "There are four rows of five holes, with one seed in each. Each player owns the two rows nearest them.",
    "Lift any of your holes that holds seeds, and sow them one to a hole, counterclockwise round your own two rows.",
    [[If the last seed falls into an occupied hole, lift all its seeds and sow on, until a last seed falls into an
      empty hole.]],
    [[If that hole is in your inner row and the enemy hole facing it holds seeds, capture those, and the seeds in the
      outer hole behind them.]],
    "A player with no legal move passes. A player with no seeds left has lost.",
    "After 200 turns in a row without a capture, the player with more seeds in their own holes wins.",
  },
  options = { holes = { default = 5, min = 2, max = 21, about = "holes in each row" }, seeds = 1 },
}

nchayo.ending = endings.empty_side_loses
nchayo.count = endings.count_sides_only

return nchayo
