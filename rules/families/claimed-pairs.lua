-- Matched rows in which a player claims a hole together with the one opposite, for the round. By default that happens
-- as in the Somali games: a last seed in an empty hole of the mover's faces three, and one of those crosses over.
local claims = require "mechanics.claims"

local family = sower.rules { from = "families.matched-rows", marks = { claimed = claims.MARK } }

family.sowings = claims.moves
family.in_play = claims.in_play
family.gather = claims.gather

function family:sow(s, hole, way)
  local empty = claims.relay(self, s, hole, way)
  if empty and self.capture then self:capture(s, empty) end
end

function family:raid(_s, _hole) end

function family:may_claim(s, hole) return s:owns(hole) and s:seeds(hole) == 1 and s:seeds(s:opposite(hole)) == 3 end

function family:claim_pair(s, hole) s.claimed[hole], s.claimed[s:opposite(hole)] = s.mover, s.mover end

function family:claim(s, hole)
  s:move(s:opposite(hole), hole, 1, "one of three crosses over, and both holes are claimed")
  self:claim_pair(s, hole)
end

function family:twin(s, hole) return s:opposite(hole) end

return family
