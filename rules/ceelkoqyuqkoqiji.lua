local ends = require "mechanics.end-holes"
local pussa = require "mechanics.pussa"
local yunnan = require "families.yunnan"

local function price(opt, usual) return opt.equal_stones and 5 or usual end

local game = sower.rules {
  from = yunnan,
  name = "Ceelkoqyuqkoqiji",
  region = "Yunnan, China",
  source = [[After Eagle 1995, pp. 53-54, who had it from He Hao, Li Qiulan and Wang Qiaoxin, by way of the Digital
    Ludeme Project.]],
  rules = {
    [[Each player has a row of five holes with five seeds in each, and a store at the end on their right. South's holds
      the large stone, worth seven, and North's the small stone, worth six. Lots decide who begins each round.]],
    [[Lift one of your holes and sow it either way round, into both stores too. Then lift the hole after your last
      piece, and sow on. While you hold a stone, you say which piece falls next: `seed`, `large` or `small`.]],
    [[If the hole after your last piece is empty, capture the hole beyond it, and go on capturing for as long as empty
      and occupied holes alternate. Your turn then ends.]],
    [[What falls into a store is its owner's at once. A store counts as empty, unless its own stone is still there, and
      then that stone alone is lifted or captured.]],
    [[Huelshe: if your holes are empty on your turn, restock them with one seed each from your store (name the first),
      or a run of them if you have too few, and then move. If both stones have left their places you may `stop` instead.
      That ends the round, and your opponent takes everything on the board.]],
    [[Each player then buys back their stone if they have lost it, and refills their holes, borrowing what they lack.
      Debts carry over. For each five that you owe, you must sell your opponent a hole of your choice.]],
    "A player who has sold every hole has lost.",
    "The game is also played with rows of seven, seven seeds to a hole, and seven as its price: use holes=7,seeds=7.",
  },
  readings = {
    [[Rule 1: the source's finger game is an even chance. It does not say who has which stone. Its game for four is left
      out.]],
    "Rule 5: a player with nothing to restock with must stop.",
    "Rule 6: a sold hole is the buyer's to fill and to play. A debtor who has bought holes sells those back first.",
    "Rule 7: the source gives no ending.",
  },
  options = { equal_stones = { default = false, about = "both stones are worth five" } },
  board = {
    reserve = 0, lots = { first = 1, second = 1 },
    pieces = function(opt)
      return {
        { name = "large", value = price(opt, 7), colour = "dimgray" },
        { name = "small", value = price(opt, 6), colour = "silver" },
      }
    end,
  },
  counters = {
    tossing = { start = true, about = "lots are due, for who begins the round" },
    waiting = { kind = "hole", about = "where the last piece fell, while the rest of the lap waits in the reserve" },
    way = { min = -1, max = 1, about = "the direction of that lap: 1 is counterclockwise" },
  },
  words = { "stop", "seed", "large", "small" },
  facts = { asymmetric = true },
}

function game:setup(s)
  for _, side in ipairs(SIDES) do s:put(ends.of(self, s, side), 0) end
  s:put(ends.of(self, s, SOUTH), 1, "large")
  s:put(ends.of(self, s, NORTH), 1, "small")
end

function game:moves(s)
  if s.tossing then
    s:offer_word "first"; s:offer_word "second"
  elseif s.waiting then
    if s:pieces(s:reserve()) > 0 then s:offer_word "seed" end
    if s:pieces(s:reserve(), "large") > 0 then s:offer_word "large" end
    if s:pieces(s:reserve(), "small") > 0 then s:offer_word "small" end
  elseif s.filling > 0 then
    self:offer_sales(s)
  else
    yunnan.moves(self, s)
  end
end

function game:sowings(s)
  for hole, seeds in s:holes() do
    if seeds > 0 and self:holds(s, s.mover, hole) then s:offer(hole, CCW); s:offer(hole, CW) end
  end
end

function game:may_stop(s) return s:seeds(ends.of(self, s, SOUTH)) + s:seeds(ends.of(self, s, NORTH)) == 0 end

local function has_choice(s, pit) return s:seeds(pit) > 1 and s:seeds(pit) > s:pieces(pit) end

function game:lap(s, hole, way)
  while s:hand() > 0 do
    hole = s:next(hole, way)
    s:drop(s:owner(hole) and hole or s:store(self:holder(s, hole)))
  end
  return hole
end

local function wait(s, hole, way)
  s.waiting, s.way = hole, way
  s:again "to say which piece falls next"
end

function game:sow(s, hole, way)
  while s:seeds(hole) > 0 do
    if has_choice(s, hole) then
      s:move(hole, s:reserve())
      return wait(s, hole, way)
    end
    s:lift(hole)
    hole = s:next(self:lap(s, hole, way), way)
  end
  pussa.alternating(self, s, hole, way)
end

function game:let_fall(s, piece)
  local way = s.way
  if piece == "seed" then s:lift(s:reserve(), 1) end
  if piece == "large" then s:pick(s:reserve(), "large") end
  if piece == "small" then s:pick(s:reserve(), "small") end
  local hole = self:lap(s, s.waiting, way)
  if has_choice(s, s:reserve()) then return wait(s, hole, way) end
  s.waiting, s.way = nil, 0
  s:lift(s:reserve())
  self:sow(s, s:next(self:lap(s, hole, way), way), way)
end

function game:choose(s, word)
  if s.waiting then return self:let_fall(s, word) end
  if not s.tossing then return yunnan.choose(self, s, word) end
  s.tossing = false
  s:turn_to(word == "first" and s.mover or s.opponent, "by lot")
end

function game:wealth(s, side) return s:score(side) - (self.opt.equal_stones and 5 or side == SOUTH and 7 or 6) end

function game:return_stones(s)
  for _, side in ipairs(SIDES) do s:pick(s:store(side), "large") end
  s:drop(ends.of(self, s, SOUTH), s:hand())
  for _, side in ipairs(SIDES) do s:pick(s:store(side), "small") end
  s:drop(ends.of(self, s, NORTH), s:hand())
end

function game:settle(s)
  yunnan.settle(self, s)
  s.filling, s.tossing = self:must_pay(s) and 1 or 0, not self:must_pay(s)
  if s.filling > 0 then s:turn_to(s.debtor, "to sell a hole") end
end

function game:offer_sales(s)
  local has_bought = self:holes_held(s, s.mover) > self.opt.holes
  for hole in s:holes() do
    if self:holds(s, s.mover, hole) and s:owns(hole) ~= has_bought then s:offer(hole) end
    s:forbid(hole, "choose a hole to sell, and one that you bought if you have any")
  end
end

function game:play(s, hole, way)
  if s.filling == 0 then return yunnan.play(self, s, hole, way) end
  self:pay_with(s, hole)
  self:settle(s)
end

return game
