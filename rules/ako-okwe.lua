local endings = require "mechanics.endings"
local lap = require "mechanics.lap"
local moves = require "mechanics.moves"

local okwe = sower.rules {
  from = "families.harvest",
  name = "Ako Okwe",
  aliases = { "Ezu Ahia Ako Okwe", "Akwa Nsa", "Buying Market" },
  region = "Umuahia, Nigeria",
  source = "After Murray 1951, p. 192, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of five holes, with ten seeds in each.",
    "Lift a hole of your row. Drop the first seed back into it, and sow the rest either way, one to a hole.",
    "If the last seed makes 1, 3, 5, 7 or 9, in either row, capture that hole.",
    [[Your first capture must be of three seeds, and your second of one. With first=one, the only such rule is that your
      first must be of one. Until then, other holes are left alone.]],
    "The game ends when the player to move has no move. Each player adds their own row, and the larger store wins.",
  },
  readings = {
    "Rule 3: a lone seed falls back into its own hole, makes 1, and so can be captured.",
    "Rule 4: we apply this to each player.",
    "Rule 5: the source does not say when play ends, or who has the seeds that are left.",
  },
  options = {
    holes = 5,
    seeds = 10,
    first = { default = "three", choices = { "three", "one" }, about = "the size of a first capture" },
  },
}

okwe.moves = moves.either_way
okwe.lap = lap.from_origin
okwe.harvest = lap.last_hole

function okwe:is_prey(s, hole)
  local seeds = s:seeds(hole)
  if s:score() == 0 then return seeds == (self.opt.first == "three" and 3 or 1) end
  if s:score() == 3 and self.opt.first == "three" then return seeds == 1 end
  return seeds % 2 == 1 and seeds <= 9
end

okwe.stuck = endings.no_move
okwe.count = endings.count_with_sides

return okwe
