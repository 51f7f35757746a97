local endings = require "mechanics.endings"
local relay = require "mechanics.relay"

local muvalavala = sower.rules {
  from = "families.four-rows",
  name = "Muvalavala (Luena)",
  people = "Luena",
  region = "Southwest Africa",
  source = "After Silva 1995, by way of the Digital Ludeme Project.",
  rules = {
    "There are four rows of six holes, with two seeds in each. Each player owns the two rows nearest them.",
    "Lift any of your holes that holds seeds, and sow them one to a hole, clockwise round your own two rows.",
    "Each player's first move must start in their inner row.",
    [[If the last seed falls into an occupied hole, lift all its seeds and sow on, until a last seed falls into an
      empty hole.]],
    [[If that hole is in your inner row and the enemy hole facing it holds seeds, capture those, and the seeds in the
      outer hole behind them.]],
    [[The game ends when the player to move has no move, or after 200 turns in a row without a capture. Each player
      adds the seeds in their own holes; the larger store wins.]],
  },
  options = { holes = 6 },
  board = { way = CW },
  counters = { opening = { start = 2, max = 2, about = "opening moves to come" } },
}

function muvalavala:moves(s)
  for hole in s:own_holes() do
    if s.opening > 0 and not s:is_inner(hole) then
      s:forbid(hole, "your first move must start in your inner row")
    elseif s:seeds(hole) > 0 then
      s:offer(hole)
    end
  end
end

function muvalavala:play(s, hole, way)
  s.opening = math.max(s.opening - 1, 0)
  relay.play(self, s, hole, way)
end

muvalavala.stuck = endings.no_move
muvalavala.count = endings.count_with_sides

return muvalavala
