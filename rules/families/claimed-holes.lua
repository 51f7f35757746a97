-- Gabata in which a relay that makes four in a hole of the opponent's claims it for the round. The step
-- `raid(s, hole)` says what a last seed does in a claimed hole. A round goes on until neither player can move.
local claims = require "mechanics.claims"

local family = sower.rules { from = "families.gabata", marks = { claimed = claims.MARK } }

family.sowings = claims.moves
family.sow = claims.relay
family.may_claim = claims.four_of_the_opponent
family.raid = claims.raid
family.in_play = claims.in_play
family.round_is_over = family.both_are_out
family.gather = claims.gather

return family
