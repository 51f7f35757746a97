local back = require "mechanics.back-captures"
local readings = require "mechanics.readings"
local resowing = require "mechanics.resowing"

local pereauni = sower.rules {
  from = "families.resown",
  name = "Pereaüni",
  region = "Uganda",
  source = "After Driberg 1927a, pp. 505-508, and Murray 1951, pp. 215-216, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has two rows of eight holes, with two seeds in each. Some play with rows of up to sixteen.",
    resowing.SOW, resowing.BOTH_HOLES,
    "Put the captured seeds into the hole where the capturing lap began, and sow that hole.",
    resowing.RELAY, back.RULE, resowing.STUCK,
  },
  readings = { readings.RACE, back.READING },
  options = { holes = { default = 8, min = 8, max = 16, about = "holes in each row" } },
  counters = { opening = resowing.opening(2), turned = back.TURNED },
}

pereauni.first_moves = resowing.outer_row
pereauni.sow_from = resowing.with_the_lifted_hole
pereauni.lap, pereauni.captures_at, pereauni.end_turn = back.lap, back.captures_at, back.end_turn

return pereauni
