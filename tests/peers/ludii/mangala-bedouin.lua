local mangala = require "mangala-bedouin"
local evens = require "mechanics.evens"
local laps = require "parts.laps"

local game = sower.rules {
  from = mangala,
  name = "Mangala (Bedouin) in Ludii",
  changes = {
    "There are 17 seeds, and a middle hole may be left empty.",
    "South passes after North has kept or turned the board.",
    "Each player's first move is one lap from their fourth hole.",
    "In the opponent's row, an even hole of ten or fewer is always captured, and without the hole opposite.",
    laps.ENDS_EARLY,
  },
  board = { reserve = 0 },
  counters = { opening = { start = 3, max = 3 } },
}

function game:setup(s)
  s:put(s:reserve(SOUTH), 17)
end

function game:moves(s)
  if s.dealing then
    for hole in s:holes() do
      if self:may_deal(s, hole) then s:offer(hole) end
    end
  elseif s.turning or s.opening == 0 or s.opening < 3 and s:seeds(s:hole(4, 1)) > 0 then
    mangala.moves(self, s)
  end
end

function game:choose(s, word)
  s.turning = false
  if word == "turn" then self:turn_board(s) end
end

function game:stuck(s)
  s.opening = math.max(s.opening - 1, 0)
end

function game:sows_on(s, hole)
  return s:seeds(hole) > 10 or s:owns(hole) and mangala.sows_on(self, s, hole)
end

function game:play(s, hole, way)
  if s.dealing then
    s:move(s:reserve(), hole, 1)
    s.dealing, s.turning = s:seeds(s:reserve()) > 0, s:seeds(s:reserve()) == 0
    if s.dealing then s:again() end
  elseif s.opening > 0 then
    s:sow(hole, way)
    s.opening = s.opening - 1
  else
    hole = s:sow(hole, way)
    while self:sows_on(s, hole) do
      self:ending(s)
      hole = s:sow(hole, way)
    end
    if s:seeds(hole) % 2 == 1 then return end
    if s:owns(hole) then
      evens.take_pair(self, s, hole)
    else
      s:capture(hole)
    end
  end
end

function game:ending(s)
  if s.opening == 0 then mangala.ending(self, s) end
end

return game
