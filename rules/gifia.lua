local lap = require "mechanics.lap"
local moves = require "mechanics.moves"
local readings = require "mechanics.readings"

local gifia = sower.rules {
  from = "families.rounds",
  name = "Gifia",
  region = "Nigeria",
  source = "After Murray 1951, pp. 192-193, by way of the Digital Ludeme Project.",
  rules = {
    "There are two rows of four holes, with six seeds in each. You own the four on your left, two in each row.",
    "Lift a hole of yours and sow its seeds either way round the board, one to a hole.",
    "If the last seed makes 2 or 4, capture that hole, and each hole beside it that holds 2 or 4.",
    "If it makes another number, capture one hole beside it that holds 2 or 4. If both do, choose, as in xb1.",
    "A player with no seeds passes. A round ends when neither has more than one seed, and each takes their own.",
    [[Each player then fills as many of their holes as they can, with six seeds each, and keeps the rest in their store.
      A player who cannot fill a hole has lost.]],
  },
  readings = {
    [[Rules 3 and 4: we take "adjacent" to mean the one hole on each side, in the same row.]],
    "Rule 6: the source plays until a player has lost every seed, but fewer than six cannot be put at stake.",
    "Rule 6: holes that are left empty stay in play.",
    readings.REFILL,
  },
  options = { holes = { default = 4, min = 4, max = 4, about = "holes in each row" }, seeds = 6 },
  board = { owners = { south = "a1 b1 a2 b2", north = "c1 d1 c2 d2" } },
  counters = { between = { kind = "hole", about = "capture one of the holes beside this one" } },
}

function gifia:sowings(s)
  if not s.between then return moves.either_way(self, s) end
  for step = -1, 1, 2 do s:offer_take(lap.prey_beside(self, s, s.between, step)) end
end

function gifia:sow(s, hole, way)
  hole = s:sow(hole, way)
  if self:is_prey(s, hole) then return lap.with_neighbours(self, s, hole) end
  local left, right = lap.prey_beside(self, s, hole, -1), lap.prey_beside(self, s, hole, 1)
  if left and right then
    s.between = hole
    s:again "to choose a hole to capture"
  elseif left or right then
    self:capture(s, left or right)
  end
end

function gifia:take(s, hole)
  s.between = nil
  self:capture(s, hole)
end

function gifia:is_prey(s, hole) return s:seeds(hole) == 2 or s:seeds(hole) == 4 end

function gifia:capture(s, hole) s:capture(hole, "it holds 2 or 4") end

function gifia:round_is_over(s) return s:seeds_on(SOUTH) <= 1 and s:seeds_on(NORTH) <= 1 end

return gifia
