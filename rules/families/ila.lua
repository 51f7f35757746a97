-- The games of the Ila, in which each player sows clockwise once, and then chooses a direction for good.
local relay = require "mechanics.relay"
local ways = require "mechanics.chosen-way"

local family = sower.rules {
  from = "families.elimination",
  readings = { "Rule 3: each player chooses their own direction." },
  options = { holes = 7 },
  counters = { way = ways.WAY, other_way = ways.OTHER_WAY },
}

function family:opening_moves() return 2 end

function family:openings(s)
  for hole in s:filled_holes() do
    s:offer(hole, CW)
    s:forbid(hole, "your first move must go clockwise")
  end
end

family.open = relay.play
family.relay = relay.play
family.sowings = ways.sowings
family.sow = ways.each_their_own

function family:stuck(s) s.way, s.other_way = s.other_way, s.way end

return family
