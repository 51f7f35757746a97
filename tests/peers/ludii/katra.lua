local katra = require "katra"

local game = sower.rules {
  from = katra,
  name = "Katra in Ludii",
  changes = {
    "The outer hole is captured whenever the inner hole of its column has fewer than two.",
    "The whole capturing hole is sown with the captured seeds.",
    "An inner hole that captures nothing ends the turn.",
    "A player with one seed plays on.",
  },
}

function game:prey(s, last)
  return s:seeds(s:opposite(last)) > 1 and s:opposite(last) or s:behind(s:opposite(last))
end

function game:pick_up(s, from, last, way)
  if not s:is_inner(last) or self:captures_at(s, last) then return katra.pick_up(self, s, from, last, way) end
end

game.sow_from = require("mechanics.resowing").with_the_last_hole
game.ending = require("mechanics.base").ending

return game
