local base = require "mechanics.base"
local evens = require "mechanics.evens"

local mangala = sower.rules {
  from = "families.dealt",
  name = "Mangala (Bedouin)",
  people = "Bedouin",
  region = "Arabian Peninsula",
  source = "After Parker 1909, pp. 601-602, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has a row of six holes. South deals 70 seeds among the four holes in the middle of the board: c1=20.
      North may `turn` the board round or `keep` it, and then begins.]],
    "Lift a hole of your row, and sow its seeds clockwise, one to a hole.",
    [[If the last seed makes more than ten, lift that hole and sow on. If it makes a smaller odd number, your turn
      ends.]],
    "If it makes an even number and the hole opposite is also even, capture both. Otherwise lift that hole and sow on.",
    "The first move must be from the fourth hole of the row, and captures nothing.",
    "The game ends when either row is empty. The player who has captured more wins.",
  },
  readings = {
    "Rule 1: each of the four holes gets at least one seed.",
    "Rule 4: an empty hole counts as even.",
    "Rule 5: we count from the player's left, and bind only North. The move ends where it would have captured.",
  },
  board = { way = CW, counts = 70 },
  counters = { opening = { start = 1, max = 2, about = "opening moves to come" } },
}

function mangala:may_deal(s, hole) return s:column(hole) == 3 or s:column(hole) == 4 end

function mangala:sowings(s)
  if s.opening == 0 then return base.moves(self, s) end
  s:offer(s:hole(4, 1))
  for hole in s:filled_holes() do s:forbid(hole, "the first move must be from the fourth hole") end
end

function mangala:sows_on(s, hole)
  return s:seeds(hole) > 10 or s:seeds(hole) % 2 == 0 and s:seeds(s:opposite(hole)) % 2 == 1
end

function mangala:play(s, hole, way)
  repeat hole = s:sow(hole, way) until not self:sows_on(s, hole)
  if s.opening == 0 and s:seeds(hole) % 2 == 0 then evens.take_pair(self, s, hole) end
  s.opening = 0
end

function mangala:ending(s)
  if not s.dealing and (s:seeds_on(SOUTH) == 0 or s:seeds_on(NORTH) == 0) then s:finish "a row is empty" end
end

return mangala
