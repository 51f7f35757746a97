local resowing = require "mechanics.resowing"

local muvalavala = sower.rules {
  from = "families.resown",
  name = "Muvalavala (Quioco)",
  people = "Quioco",
  region = "Angola",
  source = "After Silva 1995, pp. 83-85, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has two rows of six holes. Your leftmost outer hole starts with two seeds for each hole of a row, and
      your leftmost inner hole with none. Every other hole has one.]],
    resowing.SOW, resowing.INNER_HOLE, resowing.SOW_ON, resowing.RELAY, resowing.STUCK,
  },
  readings = { "Rule 6: the source says only that play ends then.", resowing.GOES_ON },
  options = { holes = { default = 6, min = 6, max = 16, about = "holes in each row" } },
  board = { seeds = 1 },
}

function muvalavala:setup(s)
  for _, side in ipairs(SIDES) do
    s:put(s:hole(1, 1, side), 2 * self.opt.holes)
    s:put(s:hole(1, 2, side), 0)
  end
end

muvalavala.captures_at = resowing.inner_hole
muvalavala.sow_from = resowing.after_the_last_seed

return muvalavala
