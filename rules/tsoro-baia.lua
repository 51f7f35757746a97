local across = require "mechanics.across"
local relay = require "mechanics.relay"
local say = require "mechanics.sentences"

local tsoro = sower.rules {
  from = "families.elimination",
  name = "Tsoro (Baia)",
  region = "Zimbabwe",
  source = "After Tracey 1931, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of thirteen holes, and each player owns the two nearest them. Every hole starts with two
      seeds, but each player's two leftmost holes are empty, and the second hole of their inner row has one. Rows of up
      to 19 are also used.]],
    say.SOW,
    [[Your first move is from the third hole from the left of your inner row. After that, you may lift a hole only if
      the hole before it, in the order of sowing, is empty.]],
    say.RELAY,
    say.COLUMN .. " A lone seed that moves into an empty hole captures nothing.",
    [[After your first capture (baia), take any five other enemy holes, each as a move of its own: xd4. Take three after
      your second capture, and two after each later one.]],
    say.NO_SEEDS,
  },
  readings = {
    "Rule 5: a lone seed that falls into an occupied hole starts a relay, which may capture.",
    "Rule 6: South may not take North's opening hole before North has opened. An opening always counts as a capture.",
    say.MUST_TAKE,
  },
  options = { holes = 13 },
  marks = { seasoned = { kind = "switch", about = "on a leftmost outer hole: its owner has made a second capture" } },
}

function tsoro:setup(s)
  self:gap_on_the_left(s)
  self:start_with(s, 0, 1, 1)
end

function tsoro:opening_moves() return 2 end

function tsoro:openings(s) self:open_from(s, s:hole(3, 2), "you must open from the third hole of your inner row") end

function tsoro:sowings(s)
  for hole in s:filled_holes() do
    if s:seeds(s:next(hole, CW)) == 0 then s:offer(hole) else s:forbid(hole, "the hole before it must be empty") end
  end
end

function tsoro:sow(s, hole, way)
  if s:seeds(hole) == 1 and s:seeds(s:next(hole)) == 0 then s:sow(hole, way) else relay.play(self, s, hole, way) end
end

function tsoro:take_column(s, hole)
  local home = s:hole(1, 1)
  across.take_column(self, s, hole)
  self:owe(s, self:is_opening(s) and 5 or s.seasoned[home] and 2 or 3)
  s.seasoned[home] = not self:is_opening(s)
end

function tsoro:may_take(s, hole) return s.opened > 1 or hole ~= s:hole(3, 2, s.opponent) end

return tsoro
