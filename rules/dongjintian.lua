local moves = require "mechanics.moves"
local pussa = require "mechanics.pussa"
local readings = require "mechanics.readings"

local dong = sower.rules {
  from = "families.two-rows",
  name = "Dongjintian",
  region = "China",
  source = "After Eagle 1995, pp. 57-58, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of five holes, with five seeds in each.",
    [[Lift a hole of your row and sow its seeds either way, counterclockwise (c1+) or clockwise (c1-). Then lift the
      hole after your last seed, and sow on.]],
    [[If that hole is empty, capture the hole beyond it. For as long as an empty hole and an occupied one follow,
      capture the occupied one too. Your turn then ends.]],
    "The player who captures more seeds wins.",
  },
  readings = {
    "A move keeps its direction through all its laps. A player whose row is empty passes.",
    "Rule 4: the game ends when one seed is left, which counts for nobody.",
    readings.ENDLESS,
  },
  options = { holes = 5, seeds = 5 },
}

dong.moves = moves.either_way
dong.play = pussa.play
dong.capture = pussa.alternating
dong.ending = pussa.last_seed

return dong
