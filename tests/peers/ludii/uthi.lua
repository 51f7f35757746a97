local game = sower.rules {
  from = "uthi",
  name = "Uthi in Ludii",
  changes = {
    "Nothing is captured opposite a series of empty holes.",
    "The opening move may take five seeds from a hole that holds more.",
    "A capture needs a lap to have ended in the opponent's row.",
    "The game ends only when the player to move has no seeds.",
  },
  options = { series = false, invade = "lap", quiet = 200 },
}

game.opening_moves = require("mechanics.moves").either_way

function game:open(s, hole, way)
  s:move(hole, s:next(hole, way), 3)
  s:move(hole, s:next(s:next(hole, way), way), 2)
  s.opening = s.opening - 1
end

function game:ending(_s) end
game.stuck = require("mechanics.endings").no_move

return game
