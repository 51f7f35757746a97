local mangala = require "mangala-suez"

local game = sower.rules {
  from = mangala,
  name = "Mangala (Suez) in Ludii",
  changes = { "Nothing is captured in the first three turns." },
  counters = { extended = false },
}

function game:play(s, hole, way)
  mangala.play(self, s, hole, way)
  if not s.extended then
    s.opening, s.extended = 2, true
  end
end

return game
