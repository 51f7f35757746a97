local wari = sower.rules {
  from = "families.relay",
  name = "French Wari",
  region = "Barbados",
  source = "After Herskovits 1932, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    "Lift a hole of your row and sow its seeds counterclockwise, one to a hole. Nothing is sown into the stores.",
    [[If the last seed falls into an occupied hole, lift all its seeds and sow on, until a last seed falls into an
      empty hole.]],
    "Capture the hole opposite that one, in either row, even if it is your own. The last seed stays.",
    [[The game ends when the player to move has no move, or after 200 turns in a row without a capture. Each player
      adds the seeds in their row; the larger store wins.]],
  },
  options = { holes = { default = 6, min = 2, max = 64, about = "holes in each row" } },
  opponent = "mcts",
}

function wari:capture(s, hole) s:capture(s:opposite(hole), "opposite the empty hole where the last seed fell") end

return wari
