local base = require "mechanics.base"
local relay = require "mechanics.relay"

local mangala = sower.rules {
  from = "families.relay",
  name = "Mangala (Suez)",
  region = "Suez, Egypt",
  source = "After Parker 1909, p. 601, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has a row of six holes, with eight seeds in each. Two holes of South's and one of North's are emptied:
      xa1.]],
    [[Lift a hole of your row, and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift all its seeds and sow on, until a last seed falls into an empty hole.]],
    [[If the hole opposite that one holds seeds, capture them. Then move your last seed into the next hole, and go on as
      if you had sown it there. If the hole opposite is empty, your turn ends.]],
    "Nothing is captured in the first two turns.",
    "The player who captures more seeds wins.",
  },
  readings = {
    [[Rule 1: the source does not say which holes are empty. Here South, North and South each choose one, and North
      begins.]],
    "Rule 3 holds in either row.",
    "Rule 5: the game ends when the player to move has no move, and each player adds the seeds in their row.",
  },
  options = { holes = { default = 6, min = 3, max = 16, about = "holes in each row" }, seeds = 8 },
  board = { discards = true },
  counters = { opening = { start = 5, max = 5, about = "turns to come before captures; three empty a hole" } },
}

function mangala:moves(s)
  if s.opening <= 2 then return base.moves(self, s) end
  for hole in s:filled_holes() do s:offer_take(hole) end
end

function mangala:take(s, hole)
  s:discard(hole, "left empty at the start")
  s.opening = s.opening - 1
end

function mangala:play(s, hole, way)
  repeat
    hole = relay.sow(self, s, hole, way)
  until s.opening > 0 or s:capture(s:opposite(hole), "opposite the last seed") == 0
  s.opening = math.max(s.opening - 1, 0)
end

return mangala
