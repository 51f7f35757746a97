local claims = require "mechanics.claims"
local halves = require "mechanics.halves"

local qelat = sower.rules {
  from = "families.two-rows",
  name = "Qelat (Beni Amir-Mensa)",
  people = "Beni Amir and Mensa",
  region = "Eritrea",
  source = "After Pankhurst 1971, p. 171, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    [[Lift a hole of your row and sow its seeds, one to a hole: clockwise from the three holes on your left, and
      counterclockwise from the three on your right. A move is one lap.]],
    [[If the last seed makes four in an end hole of either row, or next to an end hole in your opponent's row, you
      claim that hole as a walda.]],
    "A claimed hole is sown into, but never lifted.",
    "A player with no move passes. When neither has one, the player with more seeds in their claimed holes wins.",
  },
  readings = { "A seed that falls into a claimed hole counts as a capture for the limit `quiet`." },
  marks = { claimed = claims.MARK },
}

qelat.moves = claims.moves

function qelat:free_seeds(s) return claims.in_play(self, s, SOUTH) + claims.in_play(self, s, NORTH) end

function qelat:play(s, hole, _way)
  local free = self:free_seeds(s)
  hole = s:sow(hole, halves.way(self, s, hole))
  if s:seeds(hole) == 4 and not s.claimed[hole] and self:may_claim(s, hole) then s.claimed[hole] = s.mover end
  if self:free_seeds(s) < free then s.quiet = 0 end
end

function qelat:from_the_end(s, hole) return math.min(s:column(hole, SOUTH), s:column(hole, NORTH)) end

function qelat:may_claim(s, hole) return self:from_the_end(s, hole) <= (s:is_enemy(hole) and 2 or 1) end

function qelat:ending(s)
  if self:free_seeds(s) == 0 then self:count(s, "every seed is in a claimed hole") end
end

function qelat:count(s, why)
  for hole in s:holes() do
    if s.claimed[hole] then s:award(hole, s.claimed[hole], "in a hole that the player claimed") end
  end
  s:finish(why)
end

return qelat
