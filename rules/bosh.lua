local pussa = require "mechanics.pussa"
local readings = require "mechanics.readings"

local bosh = sower.rules {
  from = "families.closed-holes",
  name = "Bosh",
  people = "Darod",
  region = "Somalia",
  source = "After Marin 1931, p. 507, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of five holes, with four seeds in each.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. Then lift the hole after your last
      seed, and sow on.]],
    "If that hole is empty, capture the hole beyond it, and your turn ends.",
    "A round ends when either row is empty, and the other player takes the seeds in their own row.",
    [[Each player then fills as many of their holes as they can, with four seeds each, and keeps the rest in their
      store. A hole left empty is out of play for the round.]],
    "A player who cannot fill a hole has lost.",
  },
  readings = { readings.REFILL, readings.ENDLESS },
  options = { holes = 5 },
}

bosh.sow = pussa.play
bosh.capture = pussa.beyond
bosh.round_is_over = bosh.either_is_out

return bosh
