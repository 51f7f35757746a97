local layout = require "mechanics.layout"
local readings = require "mechanics.readings"

local kiuthi = sower.rules {
  from = "families.closed-holes",
  name = "Kiuthi (Leakey)",
  people = "Kikuyu",
  region = "Kenya",
  source = "After Leakey 1936, pp. 165-173, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with six seeds in each.",
    [[Lift a hole of your row that holds two or more, and sow it either way. If the last seed falls into an occupied
      hole, lift that and sow it the other way. Go on until a last seed falls into an empty hole.]],
    "If no seed has reached your opponent's row, make another move, starting in the other direction.",
    [[Otherwise, if that empty hole is yours, capture the hole opposite. If your next hole, the way the last lap went,
      is empty too, also capture the hole opposite that.]],
    "A round ends when no hole holds more than one seed, and each player takes their row. Equal stores are a draw.",
    [[The loser lays out their seeds as they like, with moves such as c1=3, and the winner matches each hole. The rows
      are one hole shorter, or two if the loser has under a quarter of all the seeds, or three if under an eighth.]],
    "A player who has no seeds has lost.",
  },
  readings = {
    "A player with no move passes.",
    "Rule 6: the holes on the loser's right are closed, and the winner begins the round.",
    readings.ENDLESS,
  },
  options = { holes = { default = 6, min = 5, max = 10, about = "holes in each row" }, seeds = 6 },
  board = { counts = function(opt) return opt.holes * opt.seeds end },
  counters = { must_go = { min = -1, max = 1, about = "the direction of the next move: 1 is counterclockwise" } },
}

function kiuthi:moves(s)
  if s.filling > 0 then return layout.offer(self, s, s:store()) end
  for hole, seeds in s:filled_holes() do
    if seeds > 1 and s.must_go ~= CW then s:offer(hole, CCW) end
    if seeds > 1 and s.must_go ~= CCW then s:offer(hole, CW) end
    s:forbid(hole, seeds == 1 and "a lone seed may not be lifted" or "this move must go the other way")
  end
end

function kiuthi:sow(s, hole, first_way)
  local way = -first_way
  repeat
    way = -way
    hole = s:sow(hole, way)
  until s:seeds(hole) == 1
  s.must_go = not s:crossed() and s:fullest() > 1 and -first_way or 0
  if s.must_go ~= 0 then
    s.quiet = s.quiet + 1
    s:again "the move never reached the opponent's row"
  elseif s:crossed() and s:owns(hole) then
    self:capture(s, hole, way)
  end
end

function kiuthi:capture(s, hole, way)
  s:capture(s:opposite(hole), "opposite the empty hole where the last seed fell")
  hole = s:next(hole, way)
  if s:owns(hole) and s:seeds(hole) == 0 then s:capture(s:opposite(hole), "opposite the next empty hole") end
end

function kiuthi:round_is_over(s) return s:fullest(SOUTH) < 2 and s:fullest(NORTH) < 2 end

function kiuthi:is_ruined(s, side) return s:score(side) == 0 end

function kiuthi:refill(s)
  local loser = self:the_loser(s) or s:finish "a round is drawn"
  local all, seeds = s:score(SOUTH) + s:score(NORTH), s:score(loser)
  local lost = seeds * 8 < all and 3 or seeds * 4 < all and 2 or 1
  for hole in s:holes() do s.closed[hole] = s:column(hole, loser) > self.opt.holes - lost end
  s.filling, s.must_go = 2, 0
  s:turn_to(loser, "the loser lays out their seeds")
end

function kiuthi:may_lay(s, hole) return not s.closed[hole] end

function kiuthi:place(s, hole, count)
  if not layout.place(self, s, s:store(), hole, count) then return end
  layout.match(self, s)
  s.filling, s.quiet = 0, 0
end

return kiuthi
