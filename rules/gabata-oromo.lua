local fours = require "mechanics.fours"
local openings = require "mechanics.openings"
local readings = require "mechanics.readings"

local gabata = sower.rules {
  from = "families.two-rows",
  name = "Gabata (Oromo)",
  people = "Oromo",
  region = "Addis Ababa, Ethiopia",
  source = "After Pankhurst 1971, p. 178, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty one, your turn ends.]],
    "Whenever your seed makes four in a hole of either row, capture them, unless it was your last seed.",
    [[The first move is fixed. Empty your leftmost hole into the next, the third into the fourth, and so on round the
      board. Then lift the last of these piles, and sow as usual.]],
    "A player with no seeds passes. When no more can be captured, the player who has captured more wins.",
  },
  readings = {
    "Rule 5: the source plays until every seed is captured, but the last four never can be. They count for nobody.",
    readings.ENDLESS,
  },
  counters = { opening = { max = 1, about = "opening moves to come" } },
}

function gabata:setup(s) s.opening = 1 end

function gabata:moves(s)
  if s.opening > 0 then return openings.leftmost(self, s) end
  for hole in s:filled_holes() do s:offer(hole) end
end

function gabata:play(s, hole, way)
  fours.relay(self, s, s.opening > 0 and openings.pair_off(self, s, hole, self.opt.seeds) or hole, way)
  s.opening = 0
end

function gabata:capture_four(s, hole, is_last)
  if not is_last then fours.to_mover(self, s, hole) end
end

function gabata:ending(s)
  if s:seeds_on_board() <= 4 then self:count(s, "no more seeds can be captured") end
end

return gabata
