local awagagae = require "awagagae"
local readings = require "mechanics.readings"

local mewegae = sower.rules {
  from = awagagae,
  name = "Mewegae",
  region = "Eritrea",
  source = "After Pankhurst 1971, p. 168, by way of the Digital Ludeme Project.",
  changes = { "When you capture a seed from a hole that your opponent has claimed, move again." },
  readings = {
    readings.RACE,
    "Rule 4: each claimed hole has its own first time, when nothing is captured and the turn ends.",
    "Rule 5: the source does not say who takes the seeds in a claimed hole.",
  },
}

function mewegae:capture(s, hole)
  awagagae.capture(self, s, hole)
  s:again "the move captured"
end

return mewegae
