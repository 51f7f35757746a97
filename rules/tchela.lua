local elimination = require "families.elimination"
local say = require "mechanics.sentences"

local function with_columns(holes, opt)
  return (holes:gsub("[YZ]", { Y = string.char(97 + opt.holes), Z = string.char(98 + opt.holes) }))
end

local tchela = sower.rules {
  from = elimination,
  name = "Tchela",
  people = "Chokwe",
  region = "Angola",
  source = "After Silva 1995, pp. 88-96, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of eight holes, with one seed in each, and each player owns the two nearest them. On each
      player's right, between their outer and inner rows on the way round, is an empty extra hole, their store. Rows of
      six are also used.]],
    [[For your first move, name any hole. Its seed moves into the next, and so does every second seed after it, until
      all are in pairs. The last pair is then sown as in rules 3 and 4.]],
    say.SOW,
    say.RELAY,
    say.COLUMN,
    [[Sowing passes over your store, unless it is empty and you say `include` before your move. It holds one seed at
      most, which cannot be captured.]],
    "Captured seeds leave the board. A player with no seeds outside their store has lost.",
  },
  readings = {
    "Rule 1: some boards have a second store in the middle, which is not offered here.",
    "Rule 2: the opening captures nothing.",
    "Rule 6: the choice holds for the whole move. The seed in a store may be lifted like any other.",
    "Rule 7: the source does not say how the game ends.",
  },
  options = {
    holes = { default = 8, min = 4, max = 12, about = "holes in each row" },
    seeds = { default = 1, min = 1, max = 1, about = "seeds in each hole, which the opening fixes" },
  },
  board = {
    columns = function(opt) return opt.holes + 2 end,
    missing = function(opt) return with_columns("a1 a2 a4 Z1 Z3 Z4", opt) end,
  },
  counters = { including = { kind = "switch", about = "this move sows into the store" } },
  words = { "include" },
}

function tchela:pocket(s, side) return s:hole(self.opt.holes + 2, 2, side) end

function tchela:setup(s) self:start_with(s, 0, self.opt.holes + 2, 2) end

function tchela:opening_moves() return 2 end

function tchela:open(s, hole, way)
  local store = self:pocket(s, s.mover)
  for pair = 1, self.opt.holes do
    if pair > 1 then hole = s:next(hole) == store and s:next(store) or s:next(hole) end
    hole = s:sow(hole, way, store)
  end
  repeat hole = s:sow(hole, way, store) until s:seeds(hole) == 1
end

function tchela:moves(s)
  elimination.moves(self, s)
  if not self:is_opening(s) and not s.including and s:seeds(self:pocket(s, s.mover)) == 0 then
    s:offer_word "include"
  end
end

function tchela:choose(s)
  s.including = true
  s:again "the player sows into their store in this move"
end

function tchela:sow(s, hole, way)
  local store = self:pocket(s, s.mover)
  repeat
    hole = s.including and s:seeds(store) == 0 and s:sow(hole, way) or s:sow(hole, way, store)
  until s:seeds(hole) == 1
  s.including = false
  if hole ~= store then self:capture(s, hole) end
end

function tchela:ending(s)
  for _, side in ipairs(SIDES) do
    if s:seeds_on(side) == s:seeds(self:pocket(s, side)) then
      s:win(s:after(side), "the loser has no seeds in their rows")
    end
  end
end

return tchela
