local mangola = require "mangola"

local game = sower.rules {
  from = mangola,
  name = "Mangola in Ludii",
  changes = {
    "A capture needs both enemy holes to be occupied.",
    "Captured seeds are sown starting one hole later, and the next lap is then lifted from the capturing hole.",
  },
}

game.captures_at = require("mechanics.resowing").both_holes

function game:pick_up(s, from, last, way)
  if self:captures_at(s, last) then s:scatter(s:next(mangola.pick_up(self, s, from, last, way))) end
  return s:seeds(last) > 1 and s:lift(last) and last or nil
end

return game
