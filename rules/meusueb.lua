local endings = require "mechanics.endings"
local fours = require "mechanics.fours"
local readings = require "mechanics.readings"

local meusueb = sower.rules {
  from = "families.two-rows",
  name = "Meusueb",
  people = "Acehnese",
  region = "Sumatra, Indonesia",
  source = "After Snouck Hurgronje 1906, pp. 200-201, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty one, your turn ends.]],
    "If it makes four in a hole of either row, capture them instead. Then lift the next hole and sow on.",
    [[When too few seeds are left to play on, each player has one more turn. Each then adds the seeds in their own
      row, and the larger store wins.]],
  },
  readings = {
    "Rule 3: if the next hole is empty, the turn ends.",
    "Rule 4: the source does not say how few. Here it is four or fewer on the board.",
    "A player with no seeds passes.",
    readings.ENDLESS,
  },
  counters = { closing = { max = 2, about = "last turns that have been played" } },
}

function meusueb:note_turn(s)
  if s:seeds_on_board() <= 4 then s.closing = s.closing + 1 end
end

function meusueb:play(s, hole, way)
  self:note_turn(s)
  fours.capture_and_sow_on(self, s, hole, way)
end

meusueb.stuck = meusueb.note_turn

function meusueb:ending(s)
  if s.closing == 2 or s:seeds_on_board() == 0 then self:count(s, "too few seeds are left to play on") end
end

meusueb.count = endings.count_with_sides

return meusueb
