local pussa = require "mechanics.pussa"
local readings = require "mechanics.readings"

local kanji = sower.rules {
  version = 1,
  name = "Kanji Guti",
  region = "Odisha, India",
  source = "After Gupta 1923, p. 73, by way of the Digital Ludeme Project.",
  rules = {
    [[There are two rows of seven holes. South has the six holes left of the middle column, and North the six right
      of it, with twelve seeds in each. One middle hole has one seed, and the other has none.]],
    [[Lift one of your holes and sow its seeds counterclockwise, one to a hole. Then lift the hole after your last
      seed, and sow on. A move never starts from a middle hole.]],
    "If the hole after your last seed is empty, capture the hole opposite it, and your turn ends.",
    "The player who has captured more when no seeds are left wins.",
  },
  readings = {
    "Rule 1: the lone seed is in d1. A player with no move passes.",
    [[Rule 4: seeds can be stranded in the middle, so the game ends when neither player can move, or after 200 turns
      in a row without a capture.]],
    readings.ENDLESS,
  },
  board = { rows = 2, columns = 7, seeds = 12, owners = { south = "a1-c1 a2-c2", north = "e1-g1 e2-g2" } },
  quiet = 200,
}

function kanji:setup(s)
  s:put(s:hole(4, 1, SOUTH), 1)
  s:put(s:hole(4, 1, NORTH), 0)
end

kanji.play = pussa.play
kanji.capture = pussa.opposite

function kanji:ending(s)
  if s:seeds_on(SOUTH) + s:seeds_on(NORTH) == 0 then self:count(s, "neither player can move") end
end

return kanji
