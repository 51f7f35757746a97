local resowing = require "mechanics.resowing"
local turning = require "mechanics.turning"

local ikibuguzo = sower.rules {
  from = "ikibuguzo-opening-1",
  name = "Ikibuguzo (Opening 2)",
  region = "The Great Lakes of Africa",
  source = "After Murray 1951, p. 217, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has two rows of eight holes, with four seeds in each hole of the outer row.",
    [[In your first eight turns, sow those fours from right to left: two seeds into the next hole and one into each of
      the next two.]],
    resowing.SOW, resowing.BOTH_HOLES, turning.SOW_AGAIN, resowing.RELAY,
    turning.GO_BACK, turning.RUN, turning.TWO_ENDS,
  },
  counters = { opening = resowing.opening(16) },
}

function ikibuguzo:setup(s) resowing.lay_out(self, s, { 4, 4, 4, 4, 4, 4, 4, 4, 0, 0, 0, 0, 0, 0, 0, 0 }) end

function ikibuguzo:first_moves(s) resowing.offer_only(self, s, s:hole((s.opening + 1) // 2, 1)) end

return ikibuguzo
