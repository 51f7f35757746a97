local closed_holes = require "families.closed-holes"
local fours = require "mechanics.fours"
local pussa = require "mechanics.pussa"
local readings = require "mechanics.readings"

local boia = sower.rules {
  from = closed_holes,
  name = "Khutka Boia",
  region = "Mianwali, Pakistan",
  source = "After Das Gupta 1926, pp. 147-148, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of five holes, with five seeds in each.",
    [[Lift a hole of your row and sow it counterclockwise. Then lift the hole after your last seed, and sow on. If that
      hole is empty, capture the hole beyond it, and your turn ends.]],
    "Whenever a seed makes four in a hole, the owner of that row captures them.",
    [[When the board is cleared, each player fills as many of their holes as they can with five seeds. A hole left empty
      is out of play for the next round. A player left with no seeds has lost.]],
    "A player with one odd seed gives it to the other, and in return takes one seed from the hole that starts each move.",
    [[A player with two odd seeds lends them to the other for the round. The borrower makes an end hole of their row a
      bha, and captures every seed that falls into it.]],
  },
  readings = {
    "Rule 4: a last seed cannot be captured, and goes to the owner of its row. A player whose row is empty passes.",
    "Rules 5 and 6: the odd seeds change hands before the holes are filled. No seed is taken from a hole of one.",
    "Rule 6: the bha is the last hole that the borrower fills at either end, and its five seeds go to their store.",
    readings.REFILL,
    readings.ENDLESS,
  },
  options = {
    holes = { default = 5, min = 3, max = 9, about = "holes in each row" },
    seeds = { default = 5, min = 5, max = 5, about = "seeds in each hole at the start" },
  },
  counters = {
    toll = { kind = "side", about = "who takes a seed from the start of each move" },
    borrower = { kind = "side", about = "who owes two seeds, and has the bha" },
    bha = { kind = "hole", about = "the hole whose seeds are all captured" },
  },
}

local function other(side) return side == SOUTH and NORTH or SOUTH end

function boia:sow(s, hole, way)
  if s.toll and s:seeds(hole) > 1 then s:move(hole, s:store(s.toll), 1, "in return for an odd seed") end
  repeat
    hole = s:next(fours.lap(self, s, hole, way), way)
    if s.bha then s:award(s.bha, s.borrower, "fell into the bha") end
  until s:seeds(hole) == 0
  pussa.beyond(self, s, hole, way)
end

boia.capture_four = fours.to_holder

function boia:round_is_over(s) return s:seeds_on_board() <= 1 end

function boia:gather(s)
  closed_holes.gather(self, s)
  if s.borrower then s:move(s:store(s.borrower), s:store(other(s.borrower)), math.min(s:score(s.borrower), 2), "repaid") end
  s.toll, s.borrower, s.bha = nil, nil, nil
end

-- Three or four odd seeds are made up to a hole.
function boia:is_ruined(s, side) return s:score(side) < 3 end

function boia:refill(s)
  for _, side in ipairs(SIDES) do
    local odd = s:score(side) % 5
    if odd == 1 then s.toll = side elseif odd == 2 then s.borrower = other(side) end
    if odd <= 2 then s:move(s:store(side), s:store(other(side)), odd, "the odd seeds") end
  end
  closed_holes.refill(self, s)
end

function boia:fill(s, side, hole)
  closed_holes.fill(self, s, side, hole)
  if side == s.borrower and (s:column(hole) == 1 or s:column(hole) == self.opt.holes) then s.bha = hole end
end

function boia:begin_round(s)
  closed_holes.begin_round(self, s)
  if s.bha then s:award(s.bha, s.borrower, "the hole is now a bha") end
end

return boia
