local say = require "mechanics.sentences"

local lisolo = sower.rules {
  from = "families.arranged",
  name = "Lisolo",
  people = "Bemba",
  region = "Democratic Republic of the Congo",
  source = "After Edmé 1946, p. 160, by way of the Digital Ludeme Project.",
  rules = {
    "There are four rows of eight holes, with two seeds in each. Each player owns the two rows nearest them.",
    "First, each player may `gather` their seeds and deal them out as they like (c1=3), and then says `done`.",
    say.SOW,
    "If the last seed falls into an empty hole, your turn ends.",
    [[If it falls into an occupied hole of your inner row, and either enemy hole of that column holds seeds, capture
      both holes. From any other occupied hole, lift all its seeds and sow on.]],
    say.NO_SEEDS,
  },
  readings = {
    "Rule 5: we take it that only the inner row captures, and that a capture ends the turn.",
    "Rule 5: the source could also mean that both enemy holes must hold seeds.",
  },
  options = { holes = { default = 8, min = 4, max = 9, about = "holes in each row" } },
}

function lisolo:has_prey(s, hole)
  return s:is_inner(hole) and s:seeds(s:opposite(hole)) + s:seeds(s:behind(s:opposite(hole))) > 0
end

function lisolo:sow(s, hole, way)
  repeat hole = s:sow(hole, way) until s:seeds(hole) == 1 or self:has_prey(s, hole)
  if s:seeds(hole) > 1 then self:take_column(s, hole) end
end

return lisolo
