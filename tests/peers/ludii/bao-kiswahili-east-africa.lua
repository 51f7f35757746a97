local bao = require "parts.bao"

local game = sower.rules {
  from = "bao-kiswahili-east-africa",
  name = "Bao Kiswahili (East Africa) in Ludii",
  changes = {
    "A seed from the reserve captures even from an empty hole. A lap that ends in the nyumba with no capture always stops.",
    bao.EMPTY_HOLES,
    bao.MERGED,
    bao.FAR_END,
    bao.SECOND_STAGE,
    require("parts.laps").ENDS_EARLY,
  },
  board = { reserve = 0 },
  counters = bao.COUNTERS,
}

bao.lap_by_lap(game, 22)
bao.with_a_house(game, 2)

function game:priority(s, hole)
  return bao.faces_seeds(s, hole) and 3 or bao.takasa(s, hole)
end

return game
