local katro = require "katro"

local game = sower.rules {
  from = katro,
  name = "Katro in Ludii",
  changes = { "North sows from the inner row to the outer, where South sows from the outer to the inner." },
}

function game:onward(s, hole, way)
  if s.mover == SOUTH then return katro.onward(self, s, hole, way) end
  local after = katro.onward(self, s, s:hole(s:column(hole), 4 - s:row(hole)), way)
  return s:hole(s:column(after), 4 - s:row(after))
end

return game
