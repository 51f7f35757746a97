local across = require "mechanics.across"
local hufesay = require "hufesay"
local refill = require "parts.refill"

local game = sower.rules {
  from = hufesay,
  name = "Hufesay in Ludii",
  changes = {
    "Captures go by the rows of the first round, whoever has won the holes.",
    "A round ends as soon as either row is empty, even in the middle of a turn.",
    refill.ALL_IN_A_TURN,
    "Holes are filled from the left, by the winner first, and the loser takes two odd seeds without lots.",
  },
}

function game:sow(s, hole, way)
  repeat
    hole = s:sow(hole, way)
    if s:seeds(hole) == 1 then return across.opposite(self, s, hole) end
  until self:round_is_over(s)
end

function game:count(s, why)
  local first = s:score(SOUTH) + s:seeds_on(SOUTH) >= s:score(NORTH) + s:seeds_on(NORTH) and SOUTH or NORTH
  hufesay.count(self, s, why)
  s:turn_to(first)
end

game.round_is_over = refill.a_row_is_empty
game.next_hole = game.from_the_left
refill.all_in_a_turn(game)

local fill = game.fill
function game:fill(s, side, hole)
  fill(self, s, side, hole)
  if s:score() < 3 then s:move(s:store(), s:store(s.opponent)) end
end

return game
