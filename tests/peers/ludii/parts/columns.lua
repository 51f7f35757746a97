-- Where Ludii's games of four rows depart from their descriptions in the same way.
local relay = require "mechanics.relay"

local columns = {}

columns.UNGUARDED = "The outer hole and the further holes are taken even when the facing inner hole is empty."
columns.LONE_SEEDS = "A lone seed never captures."

-- A `capture` step.
function columns.capture_unguarded(self, s, hole)
  if s:is_inner(hole) then self:take_column(s, hole) end
end

-- A `sow` step.
function columns.lone_seeds_never_capture(self, s, hole, way)
  if s:seeds(hole) == 1 then
    s:sow(hole, way)
  else
    relay.play(self, s, hole, way)
  end
end

return columns
