local endings = require "mechanics.endings"
local relay = require "mechanics.relay"

local intotoi = sower.rules {
  from = "families.long-rows",
  name = "Intotoi",
  people = "Samburu",
  region = "Kenya",
  source = "After Murray 1951, p. 200, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of twelve holes. From their left, one is empty, two hold three seeds each, and so on.",
    [[South opens by sowing two seeds from the second hole from the right. North does the same, from the second or the
      fourth. Seeds are sown counterclockwise, one to a hole.]],
    [[If a last seed falls into an occupied hole, lift all its seeds and sow on. If it falls into an empty hole, your
      turn ends.]],
    "After the opening, lift any hole of your row whose seeds reach your opponent's row or end in an empty hole.",
    "If a last seed then falls into an occupied hole of your own, capture the hole opposite, and your turn ends.",
    "The game ends when the player to move has no move. Each player adds their own row, and the larger store wins.",
  },
  readings = {
    "Rule 5: if the hole opposite is empty, you sow on. The opening moves capture nothing.",
    "Rule 5 follows the account, though Gamacha and Tapata capture from an empty hole. So does captures=empty.",
    "Rule 6: the source does not say when play ends, or who has the seeds that are left.",
  },
  options = {
    captures = { default = "occupied", choices = { "occupied", "empty" }, about = "where a last seed captures" },
  },
}

function intotoi:openings(s)
  s:offer(s:hole(11, 1))
  if s.opening == 1 then s:offer(s:hole(9, 1)) end
end

function intotoi:open(s, hole, way)
  s:lift(hole, 2)
  hole = s:scatter(hole, way)
  if s:seeds(hole) > 1 then relay.sow(self, s, hole, way) end
end

function intotoi:may_end_first_lap(s, hole) return s:crossed() or s:seeds(hole) == 1 end

function intotoi:captures_at(s, hole)
  return s:owns(hole) and s:seeds(s:opposite(hole)) > 0 and (s:seeds(hole) == 1) == (self.opt.captures == "empty")
end

function intotoi:sow_on(s, hole, way)
  while s:seeds(hole) > 1 and not self:captures_at(s, hole) do hole = s:sow(hole, way) end
  if self:captures_at(s, hole) then s:capture(s:opposite(hole), "opposite the last seed") end
end

intotoi.stuck = endings.no_move
intotoi.count = endings.count_with_sides

return intotoi
