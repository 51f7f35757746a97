local resowing = require "mechanics.resowing"
local resown = require "families.resown"

local mangola = sower.rules {
  from = resown,
  name = "Mangola",
  region = "Democratic Republic of the Congo",
  source = "After Comhaire-Sylvain 1952, pp. 356-361, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has two rows of eight holes, with two seeds in each. In your first turn, choose either of your
      leftmost holes. From there counterclockwise, every second hole is emptied into the next, which leaves fours and
      empty holes.]],
    resowing.SOW,
    "Your second turn must start from a hole at the end of a row.",
    [[If the last seed falls into an occupied hole of your inner row, capture any seeds in the two enemy holes of that
      column. Look back from that hole to the nearest empty one, and sow them starting in the hole after it.]],
    [[If it falls into any other occupied hole, lift that hole and sow on. If it would fall into an empty hole, put it
      into the next hole instead, and your turn ends.]],
    resowing.STUCK,
  },
  readings = {
    "Rule 4: if none of your holes is empty, the sowing starts in the hole after your last seed.",
    resowing.GOES_ON,
    "Rule 5: the turn ends even if that next hole is occupied.",
  },
  counters = { opening = resowing.opening(4) },
}

function mangola:first_moves(s)
  for hole, seeds in s:filled_holes() do
    if seeds > 1 and (s:column(hole) == 1 or s:column(hole) == 8 and s.opening <= 2) then s:offer(hole) end
    s:forbid(hole, "your first turn starts from the left end of a row, and your second from either end")
  end
end

function mangola:play(s, hole, way)
  if s.opening <= 2 then return self:relay(s, hole, way) end
  for _ = 1, 8 do
    s:move(hole, s:next(hole))
    hole = s:next(s:next(hole))
  end
  resown.end_turn(self, s, hole)
end

mangola.captures_at = resowing.either_hole

function mangola:sow_from(s, _from, last)
  local hole = last
  repeat hole = s:next(hole, CW) until s:seeds(hole) == 0 or hole == last
  return hole
end

function mangola:end_turn(s, last)
  s:move(last, s:next(last), 1, "the last seed passes over an empty hole")
  resown.end_turn(self, s, last)
end

return mangola
