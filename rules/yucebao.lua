local ends = require "mechanics.end-holes"
local stones = require "mechanics.big-stones"
local yunnan = require "families.yunnan"

local yucebao = sower.rules {
  from = yunnan,
  name = "Yucebao",
  people = "Bai",
  region = "Yunnan, China",
  source = "After Eagle 1995, pp. 55-56, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has a row of five holes with five seeds in each, and the end hole on their right, which holds a big
      stone.]],
    stones.SOW, stones.CAPTURE,
    "A big stone that falls into an occupied hole captures what is there for the player whose hole it is.",
    [[If your small holes are empty on your turn, either restock them with one captured seed each (name the first) and
      then move, or `stop`. That ends the round, and your opponent takes everything on the board.]],
    [[Each player then fills their holes with five seeds each. The richer goes on clockwise into the other row, and has
      those holes for the round. They lend their odd seeds to the poorer, to fill one more hole.]],
    "A player who has fewer than five seeds of their own has lost.",
  },
  readings = {
    [[Rule 1: the stones start every round in the end holes, as is usual. The source also allows any hole of the
      player's.]],
    [[Rule 2: the end holes are lifted and captured like any other. That an empty hole ends the turn is taken from
      Laomuzhu.]],
    stones.READING,
    "Rule 5: a player with too few seeds for every hole restocks a run of them.",
    [[Rule 6: the source does not say that the holes change hands, or that the loan is repaid after the round. The turns
      go on in order.]],
  },
  board = { pieces = { { name = "stone", colour = "dimgray" } } },
  counters = { way = require("mechanics.chosen-way").WAY },
}

function yucebao:setup(s)
  for _, side in ipairs(SIDES) do s:put(ends.of(self, s, side), 0); s:put(ends.of(self, s, side), 1, "stone") end
end

yucebao.sowings, yucebao.sow = stones.sowings, stones.sow

function yucebao:wealth(s, side) return s:pieces(s:store(side)) end

function yucebao:return_stones(s)
  for _, side in ipairs(SIDES) do s:lift(s:store(side)) end
  s:drop(ends.of(self, s, SOUTH), s:hand() // 2)
  s:drop(ends.of(self, s, NORTH), s:hand())
end

-- The debtor first gives back what they hold of the other row, and then their own from the right.
function yucebao:hole_to_lose(s)
  local creditor = s.debtor == SOUTH and NORTH or SOUTH
  for column = 2, self.opt.holes + 1 do
    if self:holds(s, s.debtor, s:hole(column, 1, creditor)) then return s:hole(column, 1, creditor) end
  end
  return s:hole(1 + self:holes_held(s, s.debtor), 1, s.debtor)
end

function yucebao:settle(s)
  while self:must_pay(s) do self:pay_with(s, self:hole_to_lose(s)) end
  yunnan.settle(self, s)
end

function yucebao:is_ruined(s, side) return self:holes_held(s, side) <= (s.debtor == side and 1 or 0) end

return yucebao
