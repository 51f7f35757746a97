local chase = require "families.chase"

local mwendo = sower.rules {
  from = "families.edge-chase",
  name = "Mwendo",
  people = "Luenda and Bunda",
  region = "Angola",
  source = "After Silva 1995, pp. 111-112, by way of the Digital Ludeme Project.",
  rules = {
    [[Only the holes round the edge of four rows of ten are used, with three seeds in each. Each player starts with an
      equal stretch of them. Your seeds travel clockwise as a train, and you own the holes that they are in. Any number
      may play, on rows of 4 to 16.]],
    "Lift the hole at the rear of your train. Sow one seed into each occupied hole, and two into each empty one.",
    "If the last seed falls into a hole that was empty, sow again.",
    "Instead of your first sowing of a turn, you may `shift` all the seeds of your rear hole into the next hole.",
    "Each enemy hole that your seeds fall into is now yours, with its seeds.",
    "If you have only one seed, it leaps over any empty holes into the next enemy hole.",
    "The player who captures all the holes wins.",
  },
  readings = { "Rule 4: a shift ends the turn." },
  options = { holes = 10, seeds = 3 },
  board = { way = CW },
  counters = {
    sowing = { kind = "switch", about = "the last seed fell into an empty hole, so the player sows again" },
  },
  words = { "shift" },
}

function mwendo:moves(s)
  chase.moves(self, s)
  if not s.sowing and self:holding(s, s.mover) > 1 then s:offer_word "shift" end
end

function mwendo:fall(s, hole)
  s.sowing = s:seeds(hole) == 0
  s:drop(hole, s.sowing and math.min(2, s:hand()) or 1)
end

function mwendo:sow(s, hole)
  self:lap(s, hole)
  if s.sowing then s:again "the last seed fell into an empty hole" end
end

function mwendo:choose(s) self:jump(s, self:rear(s), s:next(self:rear(s))) end

return mwendo
