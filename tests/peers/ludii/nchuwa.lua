local nchuwa = require "nchuwa"

local game = sower.rules {
  from = nchuwa,
  name = "Nchuwa in Ludii",
  changes = {
    "Each lap of the opening is a turn.",
    "Moving the two seeds captures nothing. The players then take turns to take two holes each.",
    "No further hole is taken after a capture.",
  },
  counters = { sown = 0, removals = 4 },
}

function game:moves(s)
  if self:is_opening(s) or s.removals == 0 then return nchuwa.moves(self, s) end
  for hole in s:filled_holes(s.opponent) do
    s:offer_take(hole)
  end
end

function game:openings(s)
  if s.opened >= 2 then return nchuwa.openings(self, s) end
  local hole = s:hole(self.opt.holes, 2)
  for _ = 1, s.sown // 2 * 3 do
    hole = s:next(hole)
  end
  s:offer(hole)
end

function game:play(s, hole, way)
  if s.opened >= 2 then return nchuwa.play(self, s, hole, way) end
  s.sown = s.sown + 1
  if s:seeds(s:next(s:sow(hole, way))) == 0 then s.opened = s.opened + 1 end
end

function game:take_column(s, hole)
  if not self:is_opening(s) then nchuwa.take_column(self, s, hole) end
end

function game:take(s, hole)
  s:capture(hole)
  s.removals = s.removals - 1
end

function game:extra(_s)
  return 0
end

return game
