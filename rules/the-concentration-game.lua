local endings = require "mechanics.endings"
local lap = require "mechanics.lap"
local moves = require "mechanics.moves"

local game = sower.rules {
  version = 1,
  name = "The Concentration Game",
  region = "Benin City, Nigeria",
  source = "After Egharevba 1951, p. 7, and Murray 1951, pp. 190-191, by way of the Digital Ludeme Project.",
  rules = {
    [[Ten holes, with ten cowries in each, lie round the edge of three rows of four. You own your near row, and the hole
      on your left in the middle row.]],
    [[Lift a hole of yours that holds two or more. Drop the first cowrie back into it, and sow the rest
      counterclockwise, one to a hole.]],
    "If your last cowrie falls into a hole that held just the number you need, capture that hole, with your cowrie.",
    "You need 2 for each of your first seven captures. After that you need 1, then 3, then 5, and so on in turn.",
    "With first=3, 4 or 5, you need that number instead, and only for your first three captures.",
    "The game ends when the player to move has no move. The larger store wins, and cowries on the board do not count.",
  },
  readings = {
    "The account is unclear. We count a hole before the last cowrie falls, and keep a sequence for each player.",
    "Rule 2: the source does not mention lone cowries, which would only fall back where they were.",
    "The stores are the two inner holes of the middle row. Here they are drawn beside the board.",
    "Rule 6: the source does not say when play ends, or who has the cowries that are left.",
    "The game is also counted after 200 turns in a row without a capture. That is ours.",
  },
  options = { first = { default = 2, min = 2, max = 5, about = "what a hole must hold for the first captures" } },
  board = {
    rows = 3, columns = 4, seeds = 10, missing = "b2 c2", piece = "cowrie",
    tracks = { south = "a1-d1 d2 d3-a3 a2" }, owners = { south = "a1-d1 a2", north = "a3-d3 d2" },
  },
  quiet = 200,
}

game.moves = moves.two_or_more

---Each capture has a fixed size, so the number taken so far tells which comes next.
function game:needed(taken)
  local later = taken - (self.opt.first + 1) * (self.opt.first == 2 and 7 or 3)
  if later < 0 then return self.opt.first end
  return later % 12 == 0 and 1 or later % 12 == 2 and 3 or 5
end

function game:play(s, hole, way)
  hole = lap.from_origin(self, s, hole, way)
  if s:seeds(hole) == self:needed(s:score()) + 1 then s:capture(hole, "it held the number that the player needs") end
end

game.stuck = endings.no_move

return game
