local openings = require "mechanics.openings"
local readings = require "mechanics.readings"

local abalalae = sower.rules {
  from = "families.matched-rows",
  name = "Abalala'e",
  region = "Central highlands of Eritrea",
  source = "After Pankhurst 1971, p. 163, by way of the Digital Ludeme Project.",
  rules = {
    [[There are three rows of six holes, with three seeds in each. You own the row nearest you, and the three holes
      of the middle row on your right. Your first move is from the leftmost hole of your row.]],
    [[Lift one of your holes and sow it, one seed to a hole: left to right along your row, back along the whole middle
      row, left to right along the far row, and round again.]],
    "If the last seed falls into an occupied hole, lift that and sow on, until a last seed falls into an empty hole.",
    [[If that hole is yours, capture your opponent's holes in the same column. After a capture, move your last seed
      into the next hole, and go on as if you had sown it there. Otherwise your turn ends.]],
    "The round ends when a turn leaves either player with no seeds. The other takes all that are left.",
    [[The loser lays out all their seeds, three to a hole, in the order of sowing. The winner puts three in as many
      holes of their own, and keeps the rest. A player with no seeds has lost.]],
  },
  readings = { readings.RACE, "Rule 1: the first move is fixed in every round, unless that hole is empty." },
  options = { holes = { default = 6, min = 6, max = 6, about = "holes in each row" }, seeds = 3 },
  board = { rows = 3, tracks = { south = "a1-f1 f2-a2 a3-f3", north = "f3-a3 a2-f2 f1-a1" } },
}

function abalalae:opening_moves() return 2 end

abalalae.openings = openings.leftmost
abalalae.sow = abalalae.capture_and_move_on
abalalae.round_is_over = abalalae.either_is_out
abalalae.match = abalalae.match_in_full

return abalalae
