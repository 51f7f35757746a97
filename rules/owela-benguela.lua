local resowing = require "mechanics.resowing"

local owela = sower.rules {
  from = "families.resown",
  name = "Owela (Benguela)",
  people = "Umbundu speakers",
  region = "Benguela, Angola",
  source = "After Silva 1995, pp. 75-82, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has two rows of twelve holes. Every hole of your outer row starts with two seeds, and so do the five
      on the right of your inner row. On a longer board, fill the most inner holes that are less than half the row.]],
    resowing.SOW, resowing.INNER_HOLE, resowing.SOW_ON, resowing.RELAY, resowing.STUCK,
  },
  readings = { "Rule 6: the source says only that play ends then.", resowing.GOES_ON },
  options = { holes = { default = 12, min = 12, max = 20, about = "holes in each row" } },
}

function owela:setup(s) resowing.keep_inner(self, s, (self.opt.holes - 1) // 2) end

owela.captures_at = resowing.inner_hole
owela.sow_from = resowing.after_the_last_seed

return owela
