local endings = require "mechanics.endings"
local pussa = require "mechanics.pussa"
local readings = require "mechanics.readings"

local pachgarhwa = sower.rules {
  from = "families.two-rows",
  name = "Pachgarhwa",
  region = "Central India",
  source = "After Humphries 1906, p. 125, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of five holes, with five seeds in each.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. Then lift the hole after your last
      seed, and sow on.]],
    "If that hole is empty, capture the hole beyond it, and your turn ends.",
    "The game ends when no more seeds can be captured. The player who has captured more wins.",
  },
  readings = {
    "A player whose row is empty passes.",
    "Rule 4: that is when one seed is left, and it goes to the owner of its row.",
    readings.ENDLESS,
  },
  options = { holes = 5, seeds = 5 },
}

pachgarhwa.play = pussa.play
pachgarhwa.capture = pussa.beyond
pachgarhwa.ending = pussa.last_seed
pachgarhwa.count = endings.count_with_sides

return pachgarhwa
