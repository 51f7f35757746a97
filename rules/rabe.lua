local fours = require "mechanics.fours"
local three_rows = require "mechanics.three-rows"

local rabe = sower.rules {
  from = "families.matched-rows",
  name = "Rab'e",
  region = "Eritrea",
  source = "After Pankhurst 1971, p. 172, by way of the Digital Ludeme Project.",
  rules = {
    [[There are three rows of six holes, with four seeds in each. You own the row nearest you, and the three holes
      of the middle row on your right.]],
    three_rows.SOW,
    "If the last seed falls into an occupied hole, lift that and sow on. An empty hole ends your turn.",
    "Whenever your seed makes four in any hole, capture them. If it was your last seed, your turn ends.",
    "The round ends when a turn leaves either player with no seeds. The other takes all that are left.",
    [[The loser lays out all their seeds, four to a hole, in the order of sowing. The winner puts four in as many
      holes of their own, and keeps the rest. A player with no seeds has lost.]],
  },
  options = { holes = three_rows.HOLES },
  board = three_rows.BOARD,
}

rabe.sow = fours.relay
rabe.capture_four = fours.to_mover
rabe.round_is_over = rabe.either_is_out
rabe.match = rabe.match_in_full

return rabe
