local parent = require "families.sri-lanka"
local ways = require "mechanics.chosen-way"

local kotu = sower.rules {
  from = parent,
  name = "Kotu Baendum",
  region = "Sri Lanka",
  source = "After Parker 1909, pp. 598-599, by way of the Digital Ludeme Project.",
  rules = require "mechanics.puta" {
    [[Your first turn must start from an end of your row. Pass over every hole that holds three, except with your last
      seed. If that falls into a hole of three, capture all four, and sow on from the next hole if it has seeds.]],
    "At an end of either row, such a hole is not captured. It becomes a puta (rule 7), and your turn ends.",
    [[If the last seed falls into any other occupied hole, lift that hole and sow on. An empty hole or a puta ends your
      turn.]],
  },
  readings = {
    "Rule 2: only the first round starts from an end.",
    "Rule 3: the source does not say who gets these seeds. Like any puta's, they go to the owner of the row.",
  },
  counters = { opening = { start = 2, max = 2, about = "first turns still to be played" } },
}

local function is_end(self, s, hole) return s:column(hole) == 1 or s:column(hole) == self.opt.holes end

function kotu:sowings(s)
  if s.opening == 0 then return parent.sowings(self, s) end
  for hole in s:filled_holes() do
    if is_end(self, s, hole) then ways.offer(self, s, hole) else s:forbid(hole, "a first turn starts at an end") end
  end
end

function kotu:sow(s, hole, way)
  s.opening = math.max(0, s.opening - 1)
  parent.sow(self, s, hole, way)
end

function kotu:take_ripe(s, hole)
  if not is_end(self, s, hole) then return parent.take_ripe(self, s, hole) end
  s.puta[hole] = true
  s:say "That end hole becomes a puta."
end

return kotu
