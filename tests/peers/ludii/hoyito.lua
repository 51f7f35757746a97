local endings = require "mechanics.endings"
local relays = require "parts.relays"

local game = sower.rules {
  from = "hoyito",
  name = "Hoyito in Ludii",
  changes = { relays.NEVER, "Only the last seed captures.", "The game ends when the player to move has no seeds." },
}

function game:play(s, hole, way)
  hole = s:sow(hole, way)
  if s:seeds(hole) == 4 then self:capture_four(s, hole) end
end

game.stuck = endings.no_move

return game
