local across = require "mechanics.across"

local game = sower.rules {
  from = "kisolo",
  name = "Kisolo in Ludii",
  changes = {
    "A capture takes one seed from each hole. At the start of a turn that is repeated until the facing hole is empty.",
    "After a capture in the course of a turn, the next lap starts from the hole after the one that received the seeds.",
    require("parts.laps").ENDS_EARLY,
  },
}

function game:capture(s, hole)
  s:lift(s:opposite(hole), 1)
  if s:seeds(s:behind(s:opposite(hole))) > 0 then s:lift(s:behind(s:opposite(hole)), 1) end
end

function game:play(s, hole)
  repeat
    hole = s:next(s:sow(hole))
    if s:seeds(hole) > 0 and across.faces_seeds(self, s, hole) then
      self:carry_off(s, hole)
      hole = s:next(s:behind(hole))
    end
  until s:seeds(hole) == 0 or self:is_beaten(s, SOUTH) or self:is_beaten(s, NORTH)
end

return game
