local resowing = require "mechanics.resowing"

local isolo = sower.rules {
  from = "families.resown",
  name = "Isolo",
  people = "Sukuma",
  region = "Tanzania",
  source = "After Popova 1979, pp. 114-115, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has two rows of eight holes, with two seeds in each. A fixed opening, which is played for you, heaps
      seventeen of them in your rightmost outer hole and leaves the hole in front of it empty.]],
    [[Those two holes are closed: nothing is sown into them or captured from them. You may lift the heap in any turn,
      and that opens both for good. Your opponent's stay closed until they do the same.]],
    "Lift any of your holes that holds seeds, and sow counterclockwise round your own two rows.",
    [[If the last seed falls into an occupied hole of your inner row, capture any seeds in the two enemy holes of that
      column. Sow them on your own side, starting in the hole from which the capturing lap was lifted.]],
    resowing.RELAY, resowing.STUCK,
  },
  readings = {
    "Rule 3: the source does not forbid lifting a lone seed.",
    resowing.GOES_ON,
    "Rule 6: the source says only that play ends then.",
  },
  marks = { closed = { kind = "switch", about = "not yet in play" } },
}

function isolo:close_right(s, side, closed)
  for row = 1, 2 do s.closed[s:hole(8, row, side)] = closed end
end

function isolo:setup(s)
  resowing.lay_out(self, s, { 2, 0, 2, 0, 2, 0, 2, 17, 0, 1, 2, 0, 2, 0, 2, 0 })
  for _, side in ipairs(SIDES) do self:close_right(s, side, true) end
end

isolo.sowings = require("mechanics.base").moves
isolo.sow_from = resowing.into_the_lifted_hole

function isolo:play(s, hole, way)
  if s.closed[hole] then self:close_right(s, s.mover, false) end
  self:relay(s, hole, way)
end

function isolo:captures_at(s, last) return not s.closed[s:opposite(last)] and resowing.either_hole(self, s, last) end

return isolo
