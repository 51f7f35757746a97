-- Rules and readings that many games of four rows have word for word.
return {
  SOW = "Lift one of your holes, and sow its seeds one to a hole, counterclockwise round your own two rows.",
  RELAY = [[If the last seed falls into an occupied hole, lift all its seeds and sow on, until a last seed falls into an
    empty hole.]],
  COLUMN = [[If that hole is in your inner row and the enemy hole facing it holds seeds, capture those, and the seeds in
    the outer hole behind them.]],
  LONE_SEEDS = "You may lift a lone seed only if you have no hole of two or more, and only if the next hole is empty.",
  CHOSEN_WAY = [[Your first move goes clockwise (c1-). Your second may go clockwise or counterclockwise (c1+), and all
    your later moves must go the same way as your second.]],
  NO_SEEDS = "Captured seeds leave the board. A player with no seeds left has lost.",

  MUST_TAKE = "Further holes must be taken when they are due, for as long as there are any to take.",
  NEEDS_INNER = "We take it that nothing is captured when the facing inner hole is empty, as in the related games.",
}
