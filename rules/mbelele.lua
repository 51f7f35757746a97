local endings = require "mechanics.endings"
local readings = require "mechanics.readings"

local SOUTH_ROW, NORTH_ROW = "b1-p1 r1-t1", "s2 r2 q1 p2-e2 c2 b2 a1"

local mbelele = sower.rules {
  version = 1,
  name = "Mbelele",
  people = "Mba",
  region = "Democratic Republic of the Congo",
  source = "After Townshend 1977, pp. 16-20, by way of the Digital Ludeme Project.",
  rules = {
    [[Two rows of twelve holes are continued at each end by an inner single hole, two more pairs of holes, and an outer
      single hole. Your row includes the inner single on your left and the outer single on your right.]],
    "Every hole starts with three seeds.",
    [[Lift a hole of your row, and sow its seeds one to a hole along your own row, to your right (c1+) or your left
      (c1-). At the end of the row, turn back.]],
    "If the last seed falls into an occupied hole, lift all its seeds and sow on the same way.",
    [[If it falls into an empty hole, capture the hole opposite. The inner singles count as opposite each other, and so
      do the outer singles.]],
    [[A lone seed that moves into an empty hole captures only one seed. Two seeds that end in the hole they left capture
      none.]],
    "A player with no seeds left in their row has lost.",
  },
  readings = {
    "Rule 3: the source does not say what happens at the end of a row. Only if sowing turns back can two seeds return.",
    "Rule 6: the source could also mean that a lone seed captures nothing from a fuller hole.",
    "Rule 7: it is the custom to play a series of games, but the source gives no way to score one.",
    [[A player with no legal move passes. After 200 turns in a row without a capture, the fuller row wins. That is
      ours.]],
    readings.ENDLESS,
  },
  board = {
    rows = 2, columns = 20, seeds = 3, missing = "a2 d2 q2 t2", big = "a1 d1 q1 t1",
    owners = { south = SOUTH_ROW, north = NORTH_ROW }, tracks = { south = SOUTH_ROW, north = NORTH_ROW },
  },
  quiet = 200,
}

local function is_end(s, hole, way) return s:column(hole) == (way == CCW and 20 or 2) end

local function facing(s, hole)
  local column = s:column(hole, SOUTH)
  local is_single = column == 1 or column == 4 or column == 17 or column == 20
  return is_single and s:hole(21 - column, 1, SOUTH) or s:opposite(hole)
end

function mbelele:moves(s)
  for hole in s:filled_holes() do
    if not is_end(s, hole, CCW) then s:offer(hole, CCW) end
    if not is_end(s, hole, CW) then s:offer(hole, CW) end
  end
end

function mbelele:play(s, first, way)
  local hole, lifted = first, s:seeds(first)
  repeat
    for _ = 1, s:lift(hole) do
      if is_end(s, hole, way) then way = -way end
      hole = s:next(hole, way)
      s:drop(hole)
    end
  until s:seeds(hole) == 1
  local prey, is_one_lap = facing(s, hole), s:laps() == 1
  if is_one_lap and lifted == 1 then
    s:move(prey, s:store(), math.min(1, s:seeds(prey)), "a lone seed captures only one")
  elseif not (is_one_lap and lifted == 2 and hole == first) then
    s:capture(prey, "opposite the last seed")
  end
end

mbelele.ending = endings.empty_side_loses
mbelele.count = endings.count_sides_only

return mbelele
