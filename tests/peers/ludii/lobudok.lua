local resown = require "parts.resown"

local game = sower.rules {
  from = "lobudok",
  name = "Lobudok in Ludii",
  changes = {
    "The end holes open only for a lap that starts from one, which it may when no other hole of the player's has two.",
    resown.ENDS_THE_TURN,
  },
  counters = { waiting = { kind = "hole" } },
}

game.ending = require("mechanics.base").ending

-- A lap that sows the end holes is written with +, and one that passes over them with -.
function game:sowings(s)
  local may_open = true
  for hole, seeds in s:filled_holes() do
    may_open = may_open and (seeds < 2 or s.closed[hole])
  end
  for hole, seeds in s:filled_holes() do
    if seeds > 1 and hole == (s.waiting or hole) then
      if s.waiting or not s.closed[hole] then s:offer(hole, CW) end
      if may_open then s:offer(hole, CCW) end
    end
  end
end

function game:play(s, hole, way)
  self:close_ends(s, s.mover, way == CW)
  s.waiting = self:pick_up(s, hole, s:sow(hole), CCW)
  self:close_ends(s, s.mover, true)
  if not s.waiting then return end
  s:drop(s.waiting, s:hand())
  s:again()
end

resown.ends_the_turn(game)

return game
