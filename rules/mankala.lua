local mankala = sower.rules {
  from = "families.one-lap",
  name = "Mankala",
  region = "Egypt",
  source = "After Niebuhr 1774, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with six seeds in each.",
    "Lift a hole of your row and sow its seeds counterclockwise, one to a hole. Nothing is sown into the stores.",
    [[If the last seed makes 2, 4 or 6, in either row, capture that hole, and each hole before it for as long as they
      hold 2, 4 or 6. Stop short of the hole you lifted.]],
    "A player whose row is empty passes.",
    "The game ends when the board is empty, or after 200 turns in a row without a capture. The larger store wins.",
  },
  options = { seeds = 6 },
}

function mankala:is_prey(s, hole)
  local seeds = s:seeds(hole)
  return seeds == 2 or seeds == 4 or seeds == 6
end

function mankala:capture(s, hole) s:capture(hole, "it holds 2, 4 or 6") end

return mankala
