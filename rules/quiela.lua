local base = require "mechanics.base"
local moves = require "mechanics.moves"
local say = require "mechanics.sentences"

local quiela = sower.rules {
  from = "families.arranged",
  name = "Quiela",
  people = "Jinga",
  region = "Angola",
  source = "After Silva 1995, pp. 103-105, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of seven holes, and each player owns the two nearest them. Each outer hole starts with three
      seeds.]],
    [[First, each player must `gather` their seeds, deal them out (c1=3), and say `done`. Your leftmost outer hole must
      keep more than any other, and no outer hole may have more than the one on its left. Two inner holes at most may
      have seeds, one each.]],
    say.SOW,
    "Once none of your holes has more than one seed, you may move a seed only into an empty hole.",
    say.RELAY,
    say.COLUMN,
    say.NO_SEEDS,
  },
  readings = { "Rule 2: we apply the falling order to the outer row only." },
  options = {
    holes = { default = 7, min = 4, max = 9, about = "holes in each row" },
    seeds = { default = 3, min = 1, max = 4, about = "seeds in each outer hole at the start" },
  },
  board = { counts = function(opt) return opt.holes * opt.seeds end },
}

quiela.setup = quiela.outer_rows_only

function quiela:is_well_arranged(s)
  local inner = 0
  for column = 1, self.opt.holes do
    inner = inner + s:seeds(s:hole(column, 2))
    if column > 1 and s:seeds(s:hole(column, 1)) > s:seeds(s:hole(column - 1, 1)) then return false end
  end
  return inner <= 2 and self:is_heaped_on_the_left(s)
end

function quiela:sowings(s)
  if s:fullest() > 1 then base.moves(self, s) else moves.lone_seeds_last(self, s) end
end

return quiela
