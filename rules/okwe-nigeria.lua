local base = require "mechanics.base"
local endings = require "mechanics.endings"

local START = { 5, 5, 5, 5, 5, 5, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }

local okwe = sower.rules {
  from = "families.resown-stores",
  name = "Okwe (Nigeria)",
  people = "Igbo, Edo, Umon, Ibibio and Owerri",
  region = "Nigeria",
  source = "After Basden 1921, p. 134, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has a row of ten holes, which hold 5, 5, 1, 1, 5 and 1 seeds from the left. A longer row, of up to
      twenty, adds holes of five on the left and as many empty ones on the right.]],
    [[Before play, South takes North's 1, 1, 5 and 1 into their store. North takes the same from South, but leaves the
      last 1.]],
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. The first falls back into the hole it
      came from, unless it is the only one.]],
    "If the last seed falls into your opponent's row, and your own hole opposite holds 1, 3 or 5, capture that hole.",
    [[Instead, you may sow seeds from your store, beginning in your leftmost hole and going round and round your own
      row. Say how many, as in a1=5, or sow them `all`.]],
    "The game ends when the player to move has no move. Each player adds their own row, and the larger store wins.",
  },
  readings = {
    "Rule 1: the source's rows are all even. An odd one has an extra five.",
    "Rule 5: a part of the store can be 40 seeds at most, which is our limit.",
    "The players hide their stores from each other. Here both are shown.",
    "Rule 6: the source does not say when play ends, or who has the seeds that are left.",
  },
  options = { holes = { default = 10, min = 10, max = 20, about = "holes in each row" } },
  board = { columns = "holes", counts = 40 },
  words = { "all" },
}

function okwe:setup(s)
  local skipped = (20 - self.opt.holes) // 2
  self:lay_rows(s, START, skipped)
  s:put(s:hole(11 - skipped, 1, SOUTH), 1)
  s:put(s:store(SOUTH), 1 + 1 + 5 + 1)
  s:put(s:store(NORTH), 1 + 1 + 5)
end

function okwe:moves(s)
  base.moves(self, s)
  for count = 1, math.min(s:score() - 1, 40) do s:offer_count(s:hole(1, 1), count) end
  if s:score() > 0 then s:offer_word "all" end
end

function okwe:play(s, hole, way)
  local facing = s:opposite(self:lap(s, hole, way))
  if s:owns(facing) and s:seeds(facing) % 2 == 1 and s:seeds(facing) <= 5 then self:capture(s, facing) end
  self:count_turn(s)
end

function okwe:place(s, _hole, count)
  self:sow_store_at_home(s, count)
  self:count_turn(s)
end

function okwe:choose(s) self:place(s, s:hole(1, 1), s:score()) end

okwe.stuck = endings.no_move

return okwe
