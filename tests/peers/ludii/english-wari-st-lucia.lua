local wari = require "english-wari-st-lucia"
local endings = require "mechanics.endings"
local feeding = require "parts.feeding"

local game = sower.rules {
  from = wari,
  name = "English Wari in Ludii",
  changes = {
    "The first move of each player must put one hole into the next.",
    feeding.LONG_LAPS,
    "Every move must leave the opponent a hole of two or more.",
    "The game ends when the player to move has no move, and the rows are added.",
  },
}

function game:moves(s)
  if s.opening == 0 then return wari.moves(self, s) end
  for hole in s:filled_holes() do
    s:offer_carry(hole, s:next(hole))
  end
end

feeding.as_in_ludii(game)
game.ending = endings.empty_board
game.stuck = endings.no_move
game.count = endings.count_with_sides

return game
