local laps = require "parts.laps"
local rounds = require "families.rounds"

local game = sower.rules {
  from = "laomuzhu",
  name = "Laomuzhu in Ludii",
  changes = {
    "Only the player's own holes may be lifted. Each hole is a pile that is sown from the top, stones and all.",
    "A stone always captures for its first owner, and takes only what the hole held when the lap began.",
    "A last piece in an empty hole does not end the turn, but a lap of eight or more does. Only one hole is captured.",
    "The player whose row is empty takes what is left, after any lap.",
    "The players refill in turn, a hole at a time and on into the other row, and may put a stone on top of seeds.",
  },
  board = { reserve = 0 },
  counters = { filling = { start = 1, max = 2 }, light_level = { max = 52 }, dark_level = { max = 52 } },
}

local OWNERS = { light = SOUTH, dark = NORTH }
local STONES = { "light", "dark" }

game.sowings, game.stuck = require("mechanics.chosen-way").sowings, rounds.stuck

local function put_stone(s, from, kind, hole)
  s[kind .. "_level"] = s:seeds(hole)
  s:drop(hole, s:pick(from, kind))
end

-- Takes the lowest pieces of a pile.
local function take_bottom(s, hole, count, side)
  for _, kind in ipairs(STONES) do
    local level = kind .. "_level"
    if s:pieces(hole, kind) > 0 and s[level] < count then s:pick(hole, kind) end
    if s:pieces(hole, kind) > 0 then s[level] = s[level] - count end
  end
  s:pick(hole, nil, math.min(s:pieces(hole), count - s:hand()))
  s:drop(s:store(side), s:hand())
end

local function lap(s, hole, way)
  local before, stones, from = {}, {}, hole
  for other, seeds in s:holes() do
    before[other] = other == from and 0 or seeds
  end
  for _, kind in ipairs(STONES) do
    if s:pieces(from, kind) > 0 then stones[s[kind .. "_level"]] = kind end
  end
  for level = s:move(from, s:reserve()) - 1, 0, -1 do
    hole = s:next(hole, way)
    if stones[level] then
      take_bottom(s, hole, before[hole], OWNERS[stones[level]])
      put_stone(s, s:reserve(), stones[level], hole)
    else
      s:move(s:reserve(), hole, 1)
    end
  end
  return hole
end

function game:sow(s, hole, way)
  s.way = way
  repeat
    local is_short = s:seeds(hole) < 8
    hole = s:next(lap(s, hole, way), way)
    local goes_on = is_short and s:seeds(hole) > 0
    if is_short and not goes_on then s:capture(laps.ahead(self, s, hole, way)) end
    if goes_on and self:round_is_over(s) then return s:again() end
  until not goes_on
end

function game:gather(s)
  local side = s:seeds_on(SOUTH) == 0 and SOUTH or NORTH
  for hole in s:holes() do
    s:award(hole, side)
  end
end

game.refill, game.next_opener = game.refill_in_turns, rounds.next_opener

-- Filling a hole with seeds is written as a take. A stone is placed with + if it is the light one, or else with -.
function game:moves(s)
  if s.filling == 0 then return self:sowings(s) end
  local empty = s:hole(1, 1)
  for _ = 1, 10 do
    if s:seeds(empty) > 0 then empty = s:next(empty) end
  end
  if s:pieces(s:store()) >= 5 and s:seeds(empty) == 0 then s:offer_take(empty) end
  for hole in s:own_holes() do
    if s:pieces(s:store(), "light") > 0 then s:offer(hole, CCW) end
    if s:pieces(s:store(), "dark") > 0 then s:offer(hole, CW) end
  end
end

function game:take(s, hole)
  s.filling = 2
  s:move(s:store(), hole, 5)
end

function game:play(s, hole, way)
  if s.filling == 0 then return self:sow(s, hole, way) end
  put_stone(s, s:store(), way == CCW and "light" or "dark", hole)
  s.filling = s.played == 0 and s.mover == NORTH and 0 or 2
end

return game
