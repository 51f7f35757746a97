local ngolo = require "ngolo"

local game = sower.rules {
  from = ngolo,
  name = "Ngolo in Ludii",
  changes = { "Giving up is one of the moves, and is recorded as part of the turn before it." },
}

-- A move that the opponent answers by giving up is written with -.
game.sowings = require("mechanics.moves").either_way

function game:play(s, hole, way)
  ngolo.play(self, s, hole, CCW)
  if way == CW then s:win(s.mover) end
end

return game
