local game = sower.rules {
  from = "intotoi",
  name = "Intotoi in Ludii",
  changes = {
    "A capture is made from an empty hole of the mover's, not from an occupied one.",
    "A first lap may not end in an occupied hole of the mover's, even if it has passed through the other row.",
  },
  options = { captures = "empty" },
}

game.may_end_first_lap = require("families.long-rows").may_end_first_lap

return game
