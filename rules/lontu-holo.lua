local base = require "mechanics.base"

local lontu = sower.rules {
  version = 1,
  name = "Lontu-Holo",
  people = "Ndyuka",
  region = "Suriname",
  source = "After Herskovits 1932, pp. 27-28, and Murray 1951, pp. 203-204, by way of the Digital Ludeme Project.",
  rules = {
    [[There are two rows of six holes, with four seeds in each. You own the six on your right, three in each row, and
      sow counterclockwise round those alone. A long lap passes over the hole it came from.]],
    [[Both make a set opening. Put your two near corner holes into your far middle hole. Sow the hole after that one,
      then sow the far middle hole, and pick up your near row. The game starts here, with 14 seeds in each reserve.]],
    [[If you have seeds in reserve, put them all into a hole of your opponent's that holds two or more, as in
      reserve>a1. Otherwise, lift a hole of yours and sow it.]],
    "If the last seed makes 4, pick those up and give them to your opponent at once, in the same way.",
    "If your opponent has only lone seeds, move one of them onto another, as in a1>b1, and your seeds go there.",
    "The first player to be rid of all their seeds wins.",
  },
  readings = {
    [[Rule 2: the source says "each of the row", which we take as its two ends. It has three other openings, which are
      not offered here.]],
    "Rule 5: if your opponent has just one seed, your seeds go onto that.",
    "After 500 turns (the option `turns`), the player with fewer seeds wins. That is ours.",
  },
  options = { turns = { default = 500, min = 1, max = 10000, about = "turns after which the game is counted" } },
  board = {
    rows = 2, columns = 6, reserve = 14, carries = true,
    owners = { south = "d1-f1 d2-f2", north = "a1-c1 a2-c2" },
    tracks = { south = "d1-f1 f2-d2", north = "c2-a2 a1-c1" },
  },
  quiet = "turns",
  opponent = "mcts",
}

function lontu:setup(s)
  for _, side in ipairs(SIDES) do s:put(s:hole(4, 2, side), 3); s:put(s:hole(6, 2, side), 7) end
end

function lontu:moves(s)
  if s:seeds(s:reserve()) == 0 then return base.moves(self, s) end
  for hole, seeds in s:filled_holes(s.opponent) do
    if seeds > 1 or s:seeds_on(s.opponent) == 1 then s:offer_carry(s:reserve(), hole) end
    for lone in s:filled_holes(s.opponent) do
      if lone ~= hole and s:fullest(s.opponent) == 1 then s:offer_carry(lone, hole) end
    end
  end
end

function lontu:play(s, hole, way)
  hole = s:sow(hole, way, hole)
  if s:seeds(hole) ~= 4 then return end
  s:move(hole, s:reserve(), 4, "the last seed made 4")
  s:again "to give the four away"
end

function lontu:carry(s, from, to)
  if from ~= s:reserve() then s:move(from, to, 1, "to make a hole of two") end
  s:move(s:reserve(), to, s:seeds(s:reserve()), "given to the opponent")
end

function lontu:left(s, side) return s:seeds_on(side) + s:seeds(s:reserve(side)) end

function lontu:ending(s)
  if self:left(s, s.opponent) == 0 then s:win(s.opponent, "the winner has no seeds left") end
end

function lontu:count(s, why)
  if self:left(s, SOUTH) == self:left(s, NORTH) then s:draw(why) end
  s:win(self:left(s, SOUTH) < self:left(s, NORTH) and SOUTH or NORTH, why)
end

return lontu
