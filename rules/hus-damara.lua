local resowing = require "mechanics.resowing"

local hus = sower.rules {
  from = "families.resown",
  name = "Hus (Damara)",
  people = "Damara",
  region = "Namibia",
  source = "After Wagner 1918, pp. 47-51, and Vedder 1923, pp. 95-96, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has two rows of twelve holes. Every hole of your outer row starts with two seeds, and so do the four
      on the right of your inner row. Rows of any even length up to 24 are also played.]],
    resowing.SOW, resowing.BOTH_HOLES, resowing.SOW_ON, resowing.RELAY, resowing.STUCK,
  },
  readings = { resowing.GOES_ON },
  options = { holes = { default = 12, min = 12, max = 24, about = "holes in each row" } },
}

function hus:setup(s) resowing.keep_inner(self, s, 4) end

hus.sow_from = resowing.after_the_last_seed

return hus
