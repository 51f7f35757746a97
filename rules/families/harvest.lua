-- Two rows, where a move is two steps that a game can choose apart. `lap(s, hole, way)` sows, and gives the hole
-- where the last seed fell. `harvest(s, last, way, lifted)` captures: by default, the backward chain of the holes
-- that `is_prey(s, hole)` picks. mechanics/lap.lua has others of each. A player with no move passes.
local chain = require "mechanics.chain"

local family = sower.rules { from = "families.one-lap" }

function family:play(s, hole, way) self:harvest(s, self:lap(s, hole, way), way, hole) end

function family:lap(s, hole, way) return s:sow(hole, way) end

family.harvest = chain.capture

---An `ending` step for games that lone seeds cannot keep going.
function family:end_on_lone_seeds(s)
  if s:fullest(SOUTH) < 2 and s:fullest(NORTH) < 2 then self:count(s, "no hole holds more than one seed") end
end

return family
