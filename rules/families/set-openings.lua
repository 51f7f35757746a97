-- Games of several rounds, each of which may begin with moves that have rules of their own. Such a game writes
-- `opening_moves()`, which says how many. For those moves, `openings` stands in for `sowings`, and `open` for `sow`.
local rounds = require "families.rounds"

local family = sower.rules {
  from = rounds,
  counters = { opening = { max = 2, about = "opening moves to come" } },
}

function family:openings(s) self:sowings(s) end

function family:open(s, hole, way) self:sow(s, hole, way) end

function family:is_opening(s) return self.opening_moves ~= nil and s.filling == 0 and s.opening > 0 end

function family:setup(s)
  if self.opening_moves then s.opening = self:opening_moves() end
end

function family:begin_round(s)
  if self.opening_moves then s.opening = self:opening_moves() end
  rounds.begin_round(self, s)
end

function family:moves(s)
  if self:is_opening(s) then self:openings(s) else rounds.moves(self, s) end
end

function family:play(s, hole, way)
  if not self:is_opening(s) then return rounds.play(self, s, hole, way) end
  self:open(s, hole, way)
  s.opening = s.opening - 1
end

return family
