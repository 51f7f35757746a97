local endings = require "mechanics.endings"
local fours = require "mechanics.fours"
local readings = require "mechanics.readings"

local duene = sower.rules {
  from = "families.two-rows",
  name = "Duene",
  people = "Ewe",
  region = "Togo and Ghana",
  source = "After Schönhärl 1909, p. 147, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on.]],
    [[If it makes four, capture them instead, with any unbroken run of fours just before that hole. That ends the
      sowing, as does a last seed in an empty hole.]],
    "Any other hole that you sowed into in this turn, and that now holds four, is captured by the owner of its row.",
    "When eight seeds are left, the first player to capture takes all eight. Whoever has captured more wins.",
  },
  readings = {
    "Rule 4: these fours are taken only when the sowing is over, starting with the mover's own row.",
    "A player with no seeds passes.",
    readings.ENDLESS,
  },
}

function duene:play(s, hole, way)
  local sown = 0 -- one bit for each hole
  repeat
    for _ = 1, s:lift(hole) do
      hole = s:next(hole, way)
      s:drop(hole)
      sown = sown | 1 << hole
    end
  until s:seeds(hole) == 1 or s:seeds(hole) == 4
  while s:seeds(hole) == 4 do
    self:capture_four(s, hole, s.mover, "the last seed made four here, or in a run of fours from here")
    hole = s:next(hole, -way)
  end
  self:capture_sown(s, sown, s.mover)
  self:capture_sown(s, sown, s.opponent)
end

function duene:capture_sown(s, sown, side)
  for hole in s:holes(side) do
    if s:seeds(hole) == 4 and sown >> hole & 1 == 1 then self:capture_four(s, hole, side, "a four in the row") end
  end
end

function duene:capture_four(s, hole, side, why)
  s:award(hole, side, why)
  fours.take_the_last(self, s, side)
end

duene.ending = endings.empty_board

return duene
