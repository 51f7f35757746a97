local closed_holes = require "families.closed-holes"
local pussa = require "mechanics.pussa"
local readings = require "mechanics.readings"

local mawkar = sower.rules {
  from = closed_holes,
  name = "Mawkar Katiya",
  people = "Khasi",
  region = "India",
  source = "After Gupta 1923, pp. 71-72, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of seven holes, with five seeds in each.",
    [[Lift a hole of your row and sow it clockwise. Then lift the hole after your last seed, and sow on. If that hole is
      empty, capture the hole opposite it, and your turn ends.]],
    [[When the board is cleared, each player refills their row from the left, five seeds to a hole. The winner sets
      their extra seeds aside, and the loser puts their odd seeds into one more hole. Holes left empty are out of play.]],
    [[During your opponent's turn you capture any hole that a seed brings to your number: the seeds that you set aside,
      or the odd seeds that you put into that last hole.]],
    [[The loser sows past that last hole. The winner captures each seed that they sow into it, and takes what it holds
      when the round ends.]],
    "A player who has no seeds for a new round has lost.",
  },
  readings = {
    "Rule 3: whoever was next to move begins the round.",
    "Rule 5: that hole is never lifted or captured during the round, and counts as empty. A player with no move passes.",
    readings.ENDLESS,
  },
  options = { holes = 7, seeds = 5 },
  board = { way = CW },
  counters = {
    short = { kind = "hole", about = "the hole with the loser's odd seeds" },
    aside = { about = "the seeds that the winner set aside" },
    loser = { kind = "side", about = "who lost the last round" },
  },
}

function mawkar:seeds(s, hole) return hole == s.short and 0 or s:seeds(hole) end

function mawkar:sowings(s)
  for hole in s:filled_holes() do
    if hole == s.short then s:forbid(hole, "the hole of odd seeds is never lifted") else s:offer(hole) end
  end
end

function mawkar:lap(s, hole, way)
  local number = s.mover == s.loser and s.aside or -s.aside % self.opt.seeds
  for _ = 1, s:lift(hole) do
    hole = s:next(hole, way)
    if hole == s.short and s.mover == s.loser then hole = s:next(hole, way) end
    s:drop(hole)
    if hole == s.short then
      s:move(hole, s:store(), 1, "sown into the hole of odd seeds")
    elseif s:seeds(hole) == number then
      s:award(hole, s.opponent, "a seed made the player's number")
    end
  end
  return hole
end

function mawkar:sow(s, hole, way)
  repeat hole = s:next(self:lap(s, hole, way), way) until self:seeds(s, hole) == 0
  if s:opposite(hole) ~= s.short then pussa.opposite(self, s, hole) end
end

function mawkar:round_is_over(s) return s:seeds_on_board() == (s.short and s:seeds(s.short) or 0) end

function mawkar:gather(s)
  if s.short then s:award(s.short, s.loser == SOUTH and NORTH or SOUTH, "left in the hole of odd seeds") end
  closed_holes.gather(self, s)
  s.short, s.loser = nil, self:the_loser(s)
  s.aside = math.abs(s:score(SOUTH) - s:score(NORTH)) // 2
end

mawkar.next_hole = mawkar.from_the_left
mawkar.portion = mawkar.whatever_is_left

function mawkar:fill(s, side, hole)
  closed_holes.fill(self, s, side, hole)
  if s:seeds(hole) < self.opt.seeds then s.short = hole end
end

return mawkar
