local back = require "mechanics.back-captures"
local parent = require "families.two-turning-holes"
local readings = require "mechanics.readings"
local resowing = require "mechanics.resowing"
local turning = require "mechanics.turning"

local choro = sower.rules {
  from = parent,
  name = "Choro (Acholi)",
  people = "Acholi",
  region = "South Sudan",
  source = "After Driberg 1927b, pp. 188-189, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has two rows of eight holes, with two seeds in each.",
    resowing.SOW, resowing.BOTH_HOLES, turning.SOW_AGAIN, resowing.RELAY, turning.GO_BACK, turning.RUN, back.RULE,
    resowing.STUCK,
  },
  readings = {
    readings.RACE, back.READING,
    "The Digital Ludeme Project names this game for the Acholi, but its description gives it to the Didinga.",
  },
  counters = { opening = resowing.opening(2), turned = back.TURNED },
}

choro.first_moves = resowing.outer_row
choro.lap, choro.captures_at = back.lap, back.captures_at

function choro:end_turn(s, last)
  s.turned = false
  parent.end_turn(self, s, last)
end

return choro
