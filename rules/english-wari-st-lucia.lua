local base = require "mechanics.base"
local moves = require "mechanics.moves"

local wari = sower.rules {
  from = "families.feeding",
  name = "English Wari (St. Lucia)",
  region = "St. Lucia",
  source = "After Herskovits 1932, p. 31, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    [[Lift a hole of your row that holds two or more, and sow its seeds counterclockwise, one to a hole. A long lap
      passes over the hole it came from.]],
    "As your first move you may instead put all the seeds of one hole into the next, with a move such as c1>d1.",
    "If the last seed makes 4, in either row, capture that hole, and each hole before it for as long as they hold 4.",
    "A player who cannot move passes, and their opponent must then leave them a hole of two or more.",
    "The game ends when either row is empty. The larger store wins, and seeds on the board do not count.",
  },
  readings = {
    "Rule 1: the source has four seeds in each row, which we take to mean each hole.",
    "Rule 3: we allow this to both players, and it captures nothing.",
    "Rule 6: the game also ends when neither player can move.",
  },
  board = { carries = true },
  counters = { opening = { start = 2, max = 2, about = "first moves to come" } },
}

function wari:moves(s)
  moves.two_or_more(self, s)
  for hole in s:filled_holes() do
    if s.opening > 0 then s:offer_carry(hole, s:next(hole)) end
  end
end

function wari:carry(s, from, to)
  s.opening = s.opening - 1
  s:move(from, to, s:seeds(from), "put into the next hole")
end

function wari:sow(s, hole, way)
  s.opening = math.max(s.opening - 1, 0)
  self:harvest(s, self:lap(s, hole, way), way, hole)
end

function wari:is_prey(s, hole) return s:seeds(hole) == 4 end

function wari:can_play(s, side) return s:fullest(side) > 1 end

function wari:stuck(s)
  if not self:can_play(s, s.opponent) then self:count(s, "neither player can move") end
end

function wari:ending(s)
  if s:seeds_on(SOUTH) == 0 or s:seeds_on(NORTH) == 0 then self:count(s, "a row is empty") end
end

wari.count = base.count

return wari
