local adi = require "adi"
local chain = require "mechanics.chain"
local laps = require "parts.laps"

local game = sower.rules {
  from = adi,
  name = "Adi in Ludii",
  changes = {
    "A player may not lift a hole again until the opponent has sown into it, but their seeds do not pass over it.",
    "A round goes on until neither player can move.",
    "The loser refills both rows as a turn of play.",
    "Holes that are not filled are still sown into, but may not be lifted.",
  },
  options = { quiet = 200 },
  marks = { unfilled = "switch" },
}

function game:sowings(s)
  for hole in s:filled_holes() do
    if not s.barred[hole] and not s.unfilled[hole] then s:offer(hole) end
  end
end

function game:sow(s, lifted, way)
  for step = 1, s:seeds(lifted) >= 12 and 0 or s:seeds(lifted) do
    local hole = laps.ahead(self, s, lifted, step)
    if s:is_enemy(hole) then s.barred[hole] = false end
  end
  s.barred[lifted] = true
  chain.play(self, s, lifted, way)
end

function game:round_is_over(s)
  for hole, seeds in s:holes() do
    if seeds > 0 and not s.barred[hole] and not s.unfilled[hole] then return false end
  end
  return true
end

function game:refill(s)
  s.filling = 2
  s:turn_to(self:the_loser(s) or SOUTH)
end

function game:play(s, hole, way)
  if s.filling == 0 then return self:sow(s, hole, way) end
  adi.refill(self, s)
  for each in s:holes() do
    s.unfilled[each], s.closed[each] = s.closed[each], false
  end
end

return game
