local ntyenge = sower.rules {
  from = "families.one-lap",
  name = "Ntyenge",
  aliases = { "Ntyéngé" },
  people = "Mbenge",
  region = "Gabon",
  source = "After Trilles 1932, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of eight holes, with four seeds in each.",
    "Lift a hole of your row and sow its seeds counterclockwise, one to a hole. Nothing is sown into the stores.",
    "If the last seed makes 2 or 4, in either row, capture that hole and no other.",
    "A player whose row is empty passes.",
    "The game ends when the board is empty, or after 200 turns in a row without a capture. The larger store wins.",
  },
  options = { holes = 8 },
}

ntyenge.play = ntyenge.play_for_last_hole

function ntyenge:is_prey(s, hole) return s:seeds(hole) == 2 or s:seeds(hole) == 4 end

function ntyenge:capture(s, hole) s:capture(hole, "the last seed made 2 or 4") end

return ntyenge
