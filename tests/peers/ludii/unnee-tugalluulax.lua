local game = sower.rules {
  from = "unnee-tugalluulax",
  name = "Unnee Tugalluulax in Ludii",
  changes = { "Fours are captured in either row.", "One repetition does not end the game." },
}

function game:is_prey(s, hole)
  return s:seeds(hole) == 4
end

game.repeated = nil

return game
