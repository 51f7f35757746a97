local resown = require "parts.resown"

local game = sower.rules {
  from = "nsumbi",
  name = "Nsumbi in Ludii",
  changes = { "Each player's first turn has only one lap.", resown.ENDS_THE_TURN },
}

function game:play(s, hole, way)
  if s.opening > 0 then return self:end_turn(s, s:sow(hole, way)) end
  self:relay(s, hole, way)
end

resown.ends_the_turn(game)

return game
