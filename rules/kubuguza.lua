local resowing = require "mechanics.resowing"

local kubuguza = sower.rules {
  from = "families.going-back",
  name = "Kubuguza",
  people = "Abatutsi",
  region = "Rwanda",
  source = "After Merriam 1953, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has two rows of eight holes, with four seeds in each hole of the inner row.",
    resowing.SOW, resowing.BOTH_HOLES, resowing.SOW_AGAIN, resowing.RELAY,
    [[You have four turning holes: each end of your outer row, and the second from each end of your inner row. Any lap
      from one of them may go clockwise (a1-), but only if it then captures.]],
    "Nothing is captured in either player's first turn.",
    resowing.STUCK,
  },
  readings = {
    "Rule 6: that includes a lap of captured seeds.",
    "Rule 7: the source says this of the first move. We take it of each player's.",
    "Rule 8: the source gives no ending.",
  },
  counters = { opening = resowing.opening(2) },
}

function kubuguza:setup(s) resowing.lay_out(self, s, { 0, 0, 0, 0, 0, 0, 0, 0, 4, 4, 4, 4, 4, 4, 4, 4 }) end

function kubuguza:is_turning_hole(s, hole) return s:column(hole) == s:row(hole) or s:column(hole) == 9 - s:row(hole) end

function kubuguza:captures_at(s, last) return s.opening == 0 and resowing.both_holes(self, s, last) end

return kubuguza
