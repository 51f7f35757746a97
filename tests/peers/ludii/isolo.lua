local resowing = require "mechanics.resowing"
local resown = require "parts.resown"

local game = sower.rules {
  from = "isolo",
  name = "Isolo in Ludii",
  changes = {
    "The opening is played as sixteen turns each.",
    "The closed holes never open, but they can be captured.",
    "Captured seeds are sown starting one hole later.",
    resown.ENDS_THE_TURN,
  },
  counters = { opening = resowing.opening(32) },
}

game.setup = require("mechanics.base").setup
game.captures_at = resowing.either_hole
game.sow_from = resowing.where_the_lap_began

function game:first_moves(s)
  if s.opening <= 2 then return s:offer(s:hole(8, 2)) end
  for hole, seeds in s:filled_holes() do
    if seeds == 2 and s:is_inner(hole) == (s.opening <= 18) and hole ~= s:hole(8, 1) then s:offer(hole) end
  end
end

function game:play(s, hole, way)
  if s.opening == 0 then return self:relay(s, hole, way) end
  if s.opening > 18 then
    s:move(hole, s:hole(8, 1))
  elseif s.opening > 2 then
    s:move(hole, s:behind(hole), 1)
  else
    repeat
      hole = s:sow(hole)
    until hole == s:hole(8, 1)
    s:move(hole, s:hole(7, 2), 1)
    self:close_right(s, s.mover, true)
  end
  self:end_turn(s, hole)
end

resown.ends_the_turn(game)

return game
