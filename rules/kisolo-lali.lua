local resowing = require "mechanics.resowing"

local kisolo = sower.rules {
  from = "families.resown",
  name = "Kisolo (Lali)",
  people = "Lali",
  region = "Republic of the Congo",
  source = "After Klepzig 1972, pp. 190-191, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has two rows of eight holes, with four seeds in each hole of the inner row.",
    resowing.SOW,
    "The first seed of your turn goes back into the hole that you lifted.",
    [[If the last seed falls into an occupied hole of your inner row, capture the enemy hole facing it. Lift your own
      hole too, and sow on with all those seeds.]],
    resowing.RELAY, resowing.STUCK,
  },
  readings = {
    "Rule 2: a lone seed may not be lifted, since it would only fall back into its hole.",
    [[Rule 3: the source may mean this of every lap (the option `every_lap`). But then no lap leaves a hole empty, and
      within a few turns no sowing can end.]],
  },
  options = { every_lap = { default = false, about = "every lap starts in the hole that was lifted" } },
}

function kisolo:setup(s) resowing.lay_out(self, s, { 0, 0, 0, 0, 0, 0, 0, 0, 4, 4, 4, 4, 4, 4, 4, 4 }) end

function kisolo:lap(s, from, way)
  if self.opt.every_lap or s:laps() == 0 then s:drop(from) end
  return s:scatter(from, way)
end

function kisolo:capture(s, hole) s:seize(s:opposite(hole), "facing the last seed") end

kisolo.captures_at = resowing.inner_hole
kisolo.sow_from = resowing.with_the_last_hole

return kisolo
