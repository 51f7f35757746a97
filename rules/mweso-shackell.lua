local going_back = require "families.going-back"
local layout = require "mechanics.layout"
local resowing = require "mechanics.resowing"

local mweso = sower.rules {
  from = going_back,
  name = "Mweso (Shackell)",
  aliases = { "Okusora", "Akileyisit" },
  region = "Uganda",
  source = "After Shackell 1934, pp. 14-19, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has two rows of eight holes, and lays out 32 seeds in them as they like, with moves such as c1=6.",
    resowing.SOW, resowing.BOTH_HOLES, resowing.SOW_AGAIN, resowing.RELAY,
    "Your four leftmost holes are turning holes. A lap from one may go clockwise (a1-), but only if it then captures.",
    resowing.STUCK,
  },
  readings = {
    "Rule 1: South lays out all their seeds, and then North does.",
    "Rule 4: seeds that were captured clockwise are sown counterclockwise from that hole, unless rule 6 applies again.",
    "Rule 6: any lap of a turn may go clockwise, and not only the first.",
    "This is the summary of Shackell alone. The game `omweso` adds a fixed start and the win by two heads.",
  },
  board = { seeds = 0, reserve = 32, counts = 32 },
}

function mweso:sowings(s)
  if s:seeds(s:reserve()) > 0 then layout.offer(self, s, s:reserve()) else going_back.sowings(self, s) end
end

function mweso:place(s, hole, count) layout.place(self, s, s:reserve(), hole, count) end

function mweso:is_turning_hole(s, hole) return s:column(hole) <= 2 end

return mweso
