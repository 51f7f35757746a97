-- The games of South-East Asia and the Indian Ocean: a relay through the mover's own store, played in rounds.
-- By default a last seed in an empty hole of the mover's captures the hole opposite, and stays.
local across = require "mechanics.across"
local relay = require "mechanics.relay"

local family = sower.rules {
  from = "families.closed-holes",
  options = { holes = 7, seeds = 7 },
  board = { sow_stores = true },
}

function family:sow(s, hole, way)
  local last = relay.sow(self, s, hole, way)
  if s:is_store(last) then s:again "the last seed fell into the store" else self:capture(s, last) end
end

family.capture = across.opposite
family.round_is_over = family.both_are_out

return family
