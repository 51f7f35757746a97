local resowing = require "mechanics.resowing"
local resown = require "parts.resown"

local game = sower.rules {
  from = "kubuguza",
  name = "Kubuguza in Ludii",
  changes = {
    "The inner holes start with three seeds.",
    "The turning holes are the ends of the inner row, and the second from each end of the outer row.",
    resown.LOOSE_TURNS,
    "After a lap right round the board, the seeds in its first hole are sown with those that it captured.",
  },
}

function game:setup(s)
  resowing.lay_out(self, s, { 0, 0, 0, 0, 0, 0, 0, 0, 3, 3, 3, 3, 3, 3, 3, 3 })
end

function game:is_turning_hole(s, hole)
  return s:column(hole) == 3 - s:row(hole) or s:column(hole) == 6 + s:row(hole)
end

game.may_go_back = resown.loose_turns
game.sow_from = resowing.with_the_lifted_hole

return game
