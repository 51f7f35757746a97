local base = require "mechanics.base"
local relay = require "mechanics.relay"
local say = require "mechanics.sentences"

local quela = sower.rules {
  from = "families.arranged",
  name = "Quela",
  people = "Quibala",
  region = "Angola",
  source = "After Silva 1995, pp. 97-102, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of six holes, with two seeds in each. Each player owns the two rows nearest them. Rows of
      seven are also used.]],
    [[First, each player must `gather` their seeds, deal them out (c1=3), and say `done`. Your leftmost outer hole must
      keep more than any other, and no inner hole may have more than one.]],
    say.SOW,
    [[At first you may lift only a hole of one or two. Once you have lost two seeds, your next move must be from your
      fullest hole. After that you may lift any.]],
    say.RELAY,
    say.COLUMN,
    say.NO_SEEDS,
  },
  readings = {
    "Rule 2: an inner hole may be left empty.",
    "Rule 4: a player with no hole of one or two goes on to the fullest hole at once.",
  },
  options = { holes = { default = 6, min = 4, max = 9, about = "holes in each row" } },
  marks = { freed = { kind = "switch", about = "on a leftmost outer hole: its owner may now lift any hole" } },
}

quela.is_well_arranged = quela.is_heaped_on_the_left

function quela:must_lift_fullest(s)
  for _, seeds in s:filled_holes() do
    if seeds <= 2 then return s:score(s.opponent) >= 2 end
  end
  return true
end

function quela:sowings(s)
  if s.freed[s:hole(1, 1)] then return base.moves(self, s) end
  local fullest = self:must_lift_fullest(s)
  for hole, seeds in s:filled_holes() do
    if fullest and seeds == s:fullest() or not fullest and seeds <= 2 then s:offer(hole) end
    s:forbid(hole, fullest and "you must now lift your fullest hole" or "you may lift only a hole of one or two")
  end
end

function quela:sow(s, hole, way)
  if self:must_lift_fullest(s) then s.freed[s:hole(1, 1)] = true end
  relay.play(self, s, hole, way)
end

return quela
