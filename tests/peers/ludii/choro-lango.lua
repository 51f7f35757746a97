local going_back = require "families.going-back"
local resown = require "parts.resown"

local game = sower.rules {
  from = "choro-lango",
  name = "Choro (Lango) in Ludii",
  changes = {
    "The outer hole's seeds are sown with the captured ones when it has just one, and not when just one was captured.",
    "A lap counts as a capture, to be compulsory or to go clockwise, whenever it ends facing seeds, even in an empty hole.",
    "Captured seeds go clockwise only from the outer hole, and are judged by where all its seeds would end.",
    "No lap of a first turn goes clockwise.",
  },
}

game.sow_from = resown.from_the_outer_hole
game.lap = going_back.lap

function game:would_capture(s, hole, way)
  for _ = 1, s:hand() + s:seeds(hole) do
    hole = s:next(hole, way)
  end
  return s:is_inner(hole) and s:seeds(s:opposite(hole)) > 0
end

function game:has_choice(s, hole)
  return s.opening == 0 and self:may_go_back(s, hole)
end

function game:may_open(s, hole)
  local must_capture = false
  for other, seeds in s:filled_holes() do
    must_capture = must_capture or seeds > 1 and not s:is_inner(other) and self:would_capture(s, other, CCW)
  end
  return s:column(hole) >= 7 and (not must_capture or self:would_capture(s, hole, CCW))
end

return game
