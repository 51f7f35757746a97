local endings = require "mechanics.endings"
local lap = require "mechanics.lap"
local moves = require "mechanics.moves"

local START = { 4, 4, 4, 4, 4, 0, 0, 12 }

local iyogh = sower.rules {
  from = "families.resown-stores",
  name = "Iyogh",
  people = "Kukuma",
  region = "Nigeria",
  source = "After Murray 1951, pp. 189-190, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has a row of eight holes, with four seeds in each. Each begins by putting the seeds of their three
      rightmost holes into the rightmost.]],
    "Lift a hole of your row and sow its seeds counterclockwise, one to a hole. You may sow clockwise only to capture.",
    [[If the hole opposite your last seed holds 1 or 3, in either row, capture it. Do the same opposite the next hole,
      and so on for as long as you capture.]],
    [[Instead of a hole, you may sow any number of seeds from your store, beginning in your leftmost hole. Say how many,
      as in a1=5, and then which way, a1+ or a1-.]],
    "A player whose row is empty has lost.",
  },
  readings = { "Rule 5: the source ends the game there, but does not say who wins." },
  board = { columns = 8, seeds = 4, counts = 64 },
  counters = { held = { max = 64, about = "seeds about to be sown from the store" } },
}

function iyogh:setup(s) self:lay_rows(s, START, 0) end

function iyogh:moves(s)
  if s.held > 0 then s:offer(s:hole(1, 1), CCW); s:offer(s:hole(1, 1), CW); return end
  moves.either_way(self, s)
  for count = 1, s:score() do s:offer_count(s:hole(1, 1), count) end
end

function iyogh:place(s, _hole, count)
  s.held = count
  s:again "choose the direction"
end

function iyogh:play(s, hole, way)
  local last = s.held > 0 and self:sow_store(s, s.held, way) or s:sow(hole, way)
  if way == CW and not self:is_prey(s, s:opposite(last)) then s:refuse "you may sow clockwise only to capture" end
  self:harvest(s, last, way)
end

function iyogh:harvest(s, last, way)
  lap.onwards(self, s, s:opposite(last), -way) -- the holes opposite run the other way round
  s.held = 0
  self:count_turn(s)
end

function iyogh:is_prey(s, hole) return s:seeds(hole) == 1 or s:seeds(hole) == 3 end

iyogh.ending = endings.empty_side_loses

return iyogh
