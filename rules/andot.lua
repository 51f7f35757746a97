local halves = require "mechanics.halves"
local qelat = require "qelat-beni-amir-mensa"

local andot = sower.rules {
  from = qelat,
  name = "Andot",
  people = "Bega",
  region = "Sudan",
  source = "After Owen 1938, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    [[Lift a hole of your row and sow its seeds, one to a hole: clockwise from the three holes on your left, and
      counterclockwise from the three on your right. A move is one lap.]],
    [[If the last seed makes four in your opponent's row, or in an end hole of your own, you claim that hole. It is
      still sown into, but never lifted.]],
    [[A lone seed may not move into a hole of your opponent's that holds three, nor straight back into the hole that
      your opponent has just sown it from.]],
    "A player with no move passes. When every seed is in a claimed hole, the player with more in theirs wins.",
  },
  counters = { lifted = { kind = "hole", about = "the hole that the last move lifted" } },
}

function andot:objection(s, hole)
  if s:seeds(hole) > 1 then return nil end
  local ahead = s:next(hole, halves.way(self, s, hole))
  if s:is_enemy(ahead) and s:seeds(ahead) == 3 then return "a lone seed may not make four in the opponent's row" end
  if ahead == s.lifted then return "a lone seed may not go straight back" end
end

function andot:play(s, hole, way)
  s.lifted = hole
  qelat.play(self, s, hole, way)
end

function andot:stuck(s) s.lifted = nil end

function andot:may_claim(s, hole) return s:is_enemy(hole) or self:from_the_end(s, hole) == 1 end

return andot
