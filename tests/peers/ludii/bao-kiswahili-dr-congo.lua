local bao = require "parts.bao"

local game = sower.rules {
  from = "bao-kiswahili-dr-congo",
  name = "Bao Kiswahili (DR Congo) in Ludii",
  changes = {
    "A seed from the reserve captures even from an empty hole. In the second stage a first lap never captures.",
    bao.EMPTY_HOLES,
    bao.MERGED,
    bao.FAR_END,
    require("parts.laps").ENDS_EARLY,
  },
  board = { reserve = 0 },
  counters = bao.COUNTERS,
}

bao.lap_by_lap(game, 24)
game.second_stage = require("mechanics.moves").either_way

function game:first_lap_is_quiet() end

function game:priority(s, hole)
  return bao.faces_seeds(s, hole) and 1 or 0
end

return game
