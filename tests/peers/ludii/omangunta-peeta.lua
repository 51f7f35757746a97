local laps = require "parts.laps"

local game = sower.rules {
  from = "omangunta-peeta",
  name = "Omangunta Peeta in Ludii",
  changes = {
    "Sowing goes on from the last seed's own hole, if the next is occupied.",
    "After the first round, a turn ends where it would go on from a middle hole.",
    "A share lasts for all later rounds, and two sharers divide the middle holes as one.",
    "A player who has any seed left is still in the game.",
    laps.IGNORES_CLOSED,
    laps.ENDS_EARLY,
  },
}

function game:sow(s, hole, way)
  repeat
    hole = s:sow(hole, way)
    if s:seeds(laps.ahead(self, s, hole, 1)) == 0 then return self:capture(s, laps.ahead(self, s, hole, 1), way) end
    if s.played > 0 and s:column(hole) == 4 and not self:round_is_over(s) then return end
  until self:round_is_over(s)
  s:again()
end

function game:capture(s, empty, _way)
  local hole = laps.ahead(self, s, empty, 1)
  if s:column(hole) == 4 then
    s.share[s:hole(4, 1)] = true
  else
    s:capture(hole)
    s:capture(s:opposite(hole))
  end
end

function game:gather(s)
  local d1, d2 = s:hole(4, 1, SOUTH), s:hole(4, 1, NORTH)
  local all, are_two = s:seeds(d1) + s:seeds(d2), s.share[d1] and s.share[d2]
  if all == 0 or not (s.share[d1] or s.share[d2]) then return end
  local store = s:store(s.share[d1] and SOUTH or NORTH)
  s:move(d1, store, math.max(s:seeds(d1) - 1, 0))
  s:move(d2, store, math.max(s:seeds(d2) - (are_two and all % 2 == 1 and 0 or 1), 0))
  if are_two then s:move(store, s:store(NORTH), (all - 1) // 2) end
end

function game:is_ruined(s, side)
  return s:score(side) == 0
end

return game
