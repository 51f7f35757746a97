local mangala = sower.rules {
  from = "families.one-lap",
  name = "Mangala (Turkey)",
  region = "Turkey",
  source = "After And 1979, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of seven holes, with five seeds in each.",
    "Lift a hole of your row and sow its seeds counterclockwise, one to a hole. Nothing is sown into the stores.",
    [[If the last seed makes 1 or 3, in either row, capture that hole, and each hole before it for as long as they
      hold 1 or 3. Stop short of the hole you lifted.]],
    "A player whose row is empty passes.",
    "The game ends when the board is empty, or after 200 turns in a row without a capture. The larger store wins.",
  },
  options = { holes = 7, seeds = 5 },
  opponent = "mcts",
}

function mangala:is_prey(s, hole) return s:seeds(hole) == 1 or s:seeds(hole) == 3 end

function mangala:capture(s, hole) s:capture(hole, "it holds 1 or 3") end

return mangala
