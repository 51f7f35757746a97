local base = require "mechanics.base"
local chain = require "mechanics.chain"

local buqruru = sower.rules {
  from = "families.closed-holes",
  name = "Buqruru",
  aliases = { "Azid" },
  region = "Tidikelt and Hoggar, Algeria",
  source = "After Bellin 1964, pp. 77-78, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has a row of four holes, with six seeds in each. Each first chooses one hole of their row, and may
      lift no other in that round. A player whose hole is empty passes.]],
    [[Lift your hole and sow it counterclockwise, or clockwise if so agreed, in ones, twos, threes or any other number
      to a hole. The move b1=2 sows b1 in twos.]],
    [[If the last hole then holds 2, 4, 6 or 8, capture it, and each hole before it for as long as they hold such a
      number.]],
    [[Each other hole that you sowed into goes to its owner if you turned it from odd to even. One of your opponent's
      also goes to them if it holds 2, 4, 6 or 8.]],
    "A round ends when one seed is left at most, which goes to the owner of its row.",
    [[Each player then fills holes with six seeds each, the leftmost first, and one more with whatever is left. A hole
      left empty is out of play for the round. A player with no seeds has lost.]],
  },
  readings = {
    "Rule 2: the last hole gets fewer if the seeds do not divide evenly.",
    "Rule 4: these captures come after those of rule 3.",
    "Rule 5: a round also ends when both chosen holes are empty, and each player takes their row.",
    [[Rule 6: the short hole must lie between or after full ones, which we count from the left. The players take turns
      to choose a hole, and then the turns go on in order.]],
  },
  options = {
    holes = { default = 4, min = 2, max = 6, about = "holes in each row" },
    seeds = 6,
    clockwise = { default = false, about = "sow clockwise" },
  },
  board = { counts = 108 },
  marks = {
    chosen = { kind = "switch", about = "the hole that its owner lifts in this round" },
    gained = { kind = "number", about = "seeds that fell here in this move" },
  },
}

function buqruru:chosen(s, side)
  for hole in s:holes(side) do
    if s.chosen[hole] then return hole end
  end
end

function buqruru:sowings(s)
  local hole = self:chosen(s, s.mover)
  if not hole then return base.moves(self, s) end
  for count = 1, s:seeds(hole) do s:offer_count(hole, count) end
end

function buqruru:sow(s, hole) s.chosen[hole] = true end

function buqruru:place(s, lifted, count)
  local hole, way = lifted, self.opt.clockwise and CW or CCW
  s:lift(lifted)
  while s:hand() > 0 do
    hole = s:next(hole, way)
    s.gained[hole] = s.gained[hole] + math.min(count, s:hand())
    s:drop(hole, math.min(count, s:hand()))
  end
  chain.capture(self, s, hole, way)
  for each, seeds in s:holes() do
    local is_lost = s.gained[each] > 0 and s:is_enemy(each) and self:is_prey(s, each)
    if is_lost or s.gained[each] % 2 == 1 and seeds % 2 == 0 then s:award(each, s:owner(each), "left even") end
    s.gained[each] = 0
  end
end

function buqruru:is_prey(s, hole) return s:seeds(hole) > 0 and s:seeds(hole) <= 8 and s:seeds(hole) % 2 == 0 end

function buqruru:capture(s, hole) s:capture(hole, "it holds 2, 4, 6 or 8") end

function buqruru:round_is_over(s)
  local south, north = self:chosen(s, SOUTH), self:chosen(s, NORTH)
  return s:seeds_on_board() <= 1 or south ~= nil and north ~= nil and s:seeds(south) + s:seeds(north) == 0
end

function buqruru:gather(s)
  s:sweep "left in the player's own row"
  for hole in s:holes() do s.chosen[hole] = false end
end

function buqruru:may_fill(s, hole)
  return s:owns(hole) and s:seeds(hole) == 0 and (s:column(hole) == 1 or s:seeds(s:hole(1, 1)) > 0)
end

buqruru.portion = buqruru.whatever_is_left

return buqruru
