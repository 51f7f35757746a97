local columns = require "parts.columns"

local game = sower.rules {
  from = "njombwa-one-counter",
  name = "Njombwa (One Counter) in Ludii",
  changes = { "The opening takes three turns.", columns.LONE_SEEDS },
}

function game:opening_moves()
  return 6
end

function game:openings(s)
  s:offer(s:hole(self.opt.holes, 1))
end

function game:open(s, first, way)
  local hole = first
  if s.opened < 2 then
    repeat
      hole = s:sow(hole, way)
    until s:next(hole) == first
  elseif s.opened < 4 then
    s:move(s:next(first, CW), first)
  else
    s:discard(s:hole(self.opt.holes - 1, 2))
  end
end

game.sow = columns.lone_seeds_never_capture

return game
