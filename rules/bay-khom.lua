local ends = require "mechanics.end-holes"
local pussa = require "mechanics.pussa"
local readings = require "mechanics.readings"

local khom = sower.rules {
  from = "families.closed-holes",
  name = "Bày Khòm",
  region = "Cambodia",
  source = "After Porée-Maspero 1962, pp. 65-66, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of four holes with four seeds in each, and the big end hole on their right, with five.",
    [[Lift a hole of your row, but not an end hole, and sow it either way round, into the end holes too. Then lift the
      hole after your last seed, and sow on.]],
    [[If that hole is empty, capture the hole beyond it, and go on capturing for as long as empty and occupied holes
      alternate. Your turn then ends.]],
    [[A round ends when the player to move has an empty row. Each player takes the seeds in their row and their end
      hole.]],
    [[Each then puts five into their end hole, and four into as many other holes as they can, and keeps the rest. A hole
      left empty is out of play for the round.]],
    "A player who cannot fill their end hole and one more has lost.",
  },
  readings = {
    "Rules 2 and 3: in the course of a turn, an end hole is lifted or captured like any other.",
    "Rule 4: the source says only that the round ends when play cannot go on.",
    "Rule 5: holes are filled from the player's right, and the turns then go on in order.",
    readings.ENDLESS,
  },
  options = { holes = 4, seeds = { default = 4, min = 4, max = 4, about = "seeds in each small hole at the start" } },
  board = ends.BOARD,
}

function khom:setup(s)
  for _, side in ipairs(SIDES) do s:put(ends.of(self, s, side), 5) end
end

khom.holder = ends.holder
khom.sowings = require("mechanics.moves").either_way
khom.sow, khom.capture = pussa.play, pussa.alternating

function khom:is_ruined(s, side) return s:score(side) < 9 end

function khom:next_hole(s, side)
  local hole = ends.of(self, s, side)
  while self:holder(s, hole) == side and s:seeds(hole) > 0 do hole = s:next(hole, CW) end
  return self:holder(s, hole) == side and hole or nil
end

function khom:portion(s, side)
  local seeds = s:seeds(ends.of(self, s, side)) == 0 and 5 or 4
  return s:score(side) >= seeds and seeds or 0
end

return khom
