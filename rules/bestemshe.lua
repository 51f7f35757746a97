local bestemshe = sower.rules {
  from = "toguz-kumalak",
  name = "Bestemshe",
  aliases = { "Бестемше" },
  people = "Kazakh",
  region = "Kazakhstan",
  source = "The rules as PlayStrategy plays them (its library strategygames, June 2026).",
  rules = {
    "Each player has a row of five holes with five balls in each, and a store for captures.",
    [[Lift all but one ball from a hole of your row, and sow them counterclockwise, one to a hole. A lone ball
      moves on to the next hole.]],
    "If the last ball makes an even number in your opponent's row, capture that hole.",
    "A player who has captured more than half the balls wins.",
    "If the player to move has no balls, the other takes those that are left, and the larger store wins.",
  },
  readings = { "Lone balls can circle for ever, so the game is also counted after 200 turns in a row without a capture." },
  options = { holes = 5, seeds = 5 },
  defaults = { sweep = false },
}

-- It is the children's form of Toguz Kumalak, without the tuzdyk.
function bestemshe:may_be_tuzdyk() return false end

return bestemshe
