local fours = require "mechanics.fours"
local readings = require "mechanics.readings"

local durai = sower.rules {
  from = "families.closed-holes",
  name = "Pallankuli (Durai)",
  region = "South India",
  source = "After Durai 1928, p. 135, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of seven holes, with six seeds in each.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on.]],
    "If it falls into an empty hole, capture the next hole, and your turn ends.",
    "Whenever a seed makes four in a hole, the owner of that row captures them.",
    "A round ends when either row is empty, and the other player takes the seeds that are left.",
    [[Each player then refills their row from the left, six seeds to a hole, and keeps the rest in their store. A hole
      that cannot be filled is out of play for the round. The players take it in turns to begin a round.]],
    "A player who cannot fill a hole has lost.",
  },
  readings = { "Rule 4: a last seed that makes four ends the turn.", readings.ENDLESS },
  options = { holes = 7, seeds = 6 },
  counters = { opener = SOUTH },
}

function durai:sow(s, hole, way)
  hole = fours.relay(self, s, hole, way)
  if s:seeds(hole) == 1 then s:capture(s:next(hole, way), "after the empty hole where the last seed fell") end
end

durai.capture_four = fours.to_holder
durai.round_is_over = durai.either_is_out
durai.next_hole = durai.from_the_left
durai.next_opener = durai.the_other_player

return durai
