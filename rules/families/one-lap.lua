-- Two rows, where a move is one lap and captures by the count that it leaves in a hole.
-- A game says which holes those are in the step `is_prey(s, hole)`.
local chain = require "mechanics.chain"
local endings = require "mechanics.endings"

local family = sower.rules { from = "families.two-rows" }

family.play = chain.play

---A `play` step for games with no chain of captures.
function family:play_for_last_hole(s, hole, way)
  hole = s:sow(hole, way)
  if self:is_prey(s, hole) then self:capture(s, hole) end
end

function family:capture(s, hole) s:capture(hole, "it holds " .. s:seeds(hole)) end

family.ending = endings.empty_board

return family
