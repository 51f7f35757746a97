local moves = require "mechanics.moves"

local luuth = sower.rules {
  from = "families.two-rows",
  name = "Luuth",
  people = "Nuer",
  region = "Ethiopia",
  source = "After Pankhurst 1971, p. 204, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of seven holes, with four seeds in each. The seeds always move in groups of four.",
    [[Your first move carries all the seeds of one of your holes to any other hole: a1>c2. Only from your middle hole
      may they go to the hole opposite.]],
    "After that, lift a hole of your row and sow it four seeds to a hole, counterclockwise (c1+) or clockwise (c1-).",
    "If the last four fall into an empty hole of your row, capture any seeds opposite, and move again.",
    "The game ends when all the seeds have been captured. The larger store wins.",
  },
  readings = {
    "Rule 4: you must move again, even if there was nothing to capture. A player whose row is empty passes.",
    "Rule 4: since a player could go to and fro for ever, a turn has twenty extra moves at most. That is ours.",
    "Rule 5: the last group of four cannot be captured, so the game ends then, and it is not counted.",
  },
  options = { holes = 7 },
  board = { carries = true },
  counters = {
    opening = { start = 2, max = 2, about = "opening moves to come" },
    run = { max = 20, about = "extra moves in this turn" },
  },
}

function luuth:moves(s)
  if s.opening == 0 then return moves.either_way(self, s) end
  for from in s:filled_holes() do
    for to in s:holes() do
      if to ~= from and (to ~= s:opposite(from) or s:column(from) * 2 == self.opt.holes + 1) then
        s:offer_carry(from, to)
      end
    end
  end
end

function luuth:carry(s, from, to)
  s:move(from, to, s:seeds(from), "carried in the opening")
  s.opening = s.opening - 1
end

function luuth:play(s, hole, way)
  s:lift(hole)
  while s:hand() > 0 do
    hole = s:next(hole, way)
    s:drop(hole, math.min(s:hand(), self.opt.seeds))
  end
  local is_home = s:owns(hole) and s:seeds(hole) == self.opt.seeds
  if is_home then s:capture(s:opposite(hole), "opposite the last four") end
  s.run = is_home and s.run < 20 and s.run + 1 or 0
  if s.run > 0 then s:again "the last four fell into an empty hole of the player's own" end
end

function luuth:ending(s)
  if s:seeds_on_board() <= self.opt.seeds then s:finish "no more can be captured" end
end

return luuth
