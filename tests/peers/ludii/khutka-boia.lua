local closed_holes = require "families.closed-holes"
local laps = require "parts.laps"

local game = sower.rules {
  from = "khutka-boia",
  name = "Khutka Boia in Ludii",
  changes = {
    "Fours are captured only once a lap is over, and the next lap then starts from b1.",
    "The odd seeds are settled as a turn of play, and only if neither player has more than four.",
    "The player who received an odd seed is the one who takes a seed, from the start of each of their own laps.",
    "The two odd seeds for a bha are not lent, and the bha captures nothing. Until it is emptied, each later lap starts after it.",
    "A player who has any seed left is still in the game.",
    laps.IGNORES_CLOSED,
    laps.ENDS_EARLY,
  },
  counters = { settling = false },
}

function game:sow(s, hole, way)
  repeat
    if s.toll == s.opponent then s:move(hole, s:store(), 1) end
    if s:seeds(hole) == 0 then return end
    local lifted = hole
    hole = laps.ahead(self, s, s:sow(hole, way), 1)
    local goes_on = s:seeds(hole) > 0
    if not goes_on then s:capture(laps.ahead(self, s, hole, 1)) end
    if s.bha and (lifted == s.bha or s:seeds(s.bha) == 0 or s:seeds(s.bha) == 4) then s.bha = nil end
    local left = s:seeds_on_board()
    laps.late_fours(self, s, hole, 9)
    if s:seeds_on_board() < left then hole = s:hole(2, 1, SOUTH) end
    if s.bha then hole = laps.ahead(self, s, s.bha, 1) end
    if goes_on and self:round_is_over(s) then return s:again() end
  until not goes_on or s:seeds(hole) == 0
end

function game:round_is_over(s)
  return s:seeds_on_board() == 1
end
game.refill = closed_holes.refill

function game:is_ruined(s, side)
  return s:score(side) == 0
end

function game:sowings(s)
  if not s.settling then return closed_holes.sowings(self, s) end
  for _, side in ipairs(SIDES) do
    if s:score(side) == 3 and s:score(SOUTH) + s:score(NORTH) == 5 then
      s:offer_take(s:hole(1, 1, side))
      s:offer_take(s:hole(5, 1, side))
    end
  end
end

function game:take(s, hole)
  s.bha, s.settling = hole, false
end

function game:begin_round(s)
  closed_holes.begin_round(self, s)
  s.settling = true
end

function game:stuck(s)
  for _, side in ipairs(SIDES) do
    if s.settling and s:score(side) == 1 and s:score(SOUTH) + s:score(NORTH) == 5 then
      s.toll = side
      s:move(s:store(side), s:store(side == SOUTH and NORTH or SOUTH))
    end
  end
  s.settling = false
  closed_holes.stuck(self, s)
end

return game
