local hus = require "hus-nama"
local resowing = require "mechanics.resowing"
local resown = require "parts.resown"

local game = sower.rules {
  from = hus,
  name = "Hus (Nama) in Ludii",
  changes = {
    "The first move from j1 is replaced by one from g1 to k1 and l1.",
    "The outer row captures too.",
    "When the inner row captures two holes, the seeds of the facing one stay in the capturing hole.",
    resown.ENDS_THE_TURN,
    resown.ENDS_LATE,
  },
  counters = { passed = false },
}

function game:opening_target(s, hole)
  if hole == self:from_middle(s, -1, 1) then return self:from_middle(s, 3, 1) end
  if hole ~= self:from_middle(s, 2, 1) then return hus.opening_target(self, s, hole) end
end

function game:captures_at(s, last)
  return s:seeds(last) > 1 and s:seeds(resowing.facing(self, s, last)) > 0
end

function game:capture(s, last)
  if s:is_inner(last) and resowing.column_is_full(self, s, last) then s:move(s:opposite(last), last) end
  hus.capture(self, s, last)
end

resown.ends_the_turn(game)
resown.ends_late(game)

return game
