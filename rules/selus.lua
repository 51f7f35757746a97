local readings = require "mechanics.readings"
local three_rows = require "mechanics.three-rows"

local selus = sower.rules {
  version = 1,
  name = "Selus",
  aliases = { "Sulusé" },
  region = "Ethiopia",
  source = "After Pankhurst 1971, pp. 165-166, by way of the Digital Ludeme Project.",
  rules = {
    [[There are three rows of six holes, with three seeds in each. You own the row nearest you, and the three holes
      of the middle row on your right.]],
    three_rows.SOW .. [[ If the last seed falls into an occupied hole, lift that and sow on. The rules below apply from
      your second turn.]],
    [[You must start from a hole of more than three if you can. Otherwise start from one of your last six holes, and if
      those hold only twos and threes, from the two that is nearest your opponent's holes. Your three leftmost holes
      come last of all, and then you must choose one with the fewest seeds.]],
    "Pass over your opponent's holes that hold three, except to make a nedf. A nedf is sown into, but never lifted.",
    "The first nedf is made by a last seed that falls into such a hole.",
    [[A later one needs your last two seeds to fall into two such holes in a row. The first of them becomes the only
      nedf, and you sow on from the second. You cannot do this while the hole after your opponent's nedf holds three.]],
    "The game ends when a player has no move, or concedes that they can make no more nedf.",
  },
  readings = {
    readings.RACE,
    "Rules 4 to 6: a nedf is made whenever it can be, and a last seed in a nedf ends the turn.",
    [[Rule 7: the source names no winner. Here a player with no move loses. After 200 turns without a new nedf, the
      player who did not make the last one is taken to concede, and if there is none the game is drawn.]],
    readings.ENDLESS,
  },
  board = { rows = 3, columns = 6, seeds = 3, tracks = three_rows.BOARD.tracks },
  counters = { opening = { max = 2, about = "opening moves to come" } },
  marks = { claimed = { kind = "side", about = "who made this hole the nedf" } },
  quiet = 200,
}

function selus:setup(s) s.opening = 2 end

function selus:nedf(s)
  for hole in s:holes() do
    if s.claimed[hole] then return hole end
  end
end

function selus:is_leftmost(s, hole) return s:column(hole) <= 3 end

-- The mover must choose among the holes of the lowest rank.
function selus:rank(s, hole)
  local seeds = s:seeds(hole)
  if s.opening > 0 or seeds > 3 then return 0 end
  if self:is_leftmost(s, hole) then return 20 + seeds end
  for other, count in s:filled_holes() do
    if count == 1 and not self:is_leftmost(s, other) then return 1 end
  end
  if seeds == 3 then return 10 end
  return s:is_inner(hole) and s:column(hole) - 2 or 11 - s:column(hole)
end

function selus:moves(s)
  local lowest = 99
  for hole in s:filled_holes() do
    if not s.claimed[hole] then lowest = math.min(lowest, self:rank(s, hole)) end
  end
  for hole in s:filled_holes() do
    if s.claimed[hole] then
      s:forbid(hole, "the nedf is never lifted")
    elseif self:rank(s, hole) > lowest then
      s:forbid(hole, "another of your holes must be played first: see rule 3")
    else
      s:offer(hole)
    end
  end
end

function selus:is_shunned(s, hole) return s.opening == 0 and s:is_enemy(hole) and s:seeds(hole) == 3 end

function selus:makes_nedf(s, hole)
  local old = self:nedf(s)
  if not old then return s:hand() == 1 end
  if s.claimed[old] == s.opponent and s:seeds(s:next(old)) == 3 then return false end
  return s:hand() == 2 and self:is_shunned(s, s:next(hole))
end

function selus:lap(s, hole)
  s:lift(hole)
  while s:hand() > 0 do
    hole = s:next(hole)
    if not self:is_shunned(s, hole) then
      s:drop(hole)
    elseif self:makes_nedf(s, hole) then
      for other in s:holes() do s.claimed[other] = nil end
      s.claimed[hole], s.quiet = s.mover, 0
      s:drop(hole)
      return s:scatter(hole)
    end
  end
  return hole
end

function selus:play(s, hole)
  repeat hole = self:lap(s, hole) until s:seeds(hole) == 1 or s.claimed[hole]
  s.opening = math.max(s.opening - 1, 0)
end

function selus:stuck(s) s:win(s.opponent, "the loser has no move") end

function selus:stalled(s)
  local nedf = self:nedf(s)
  if nedf then s:win(s.claimed[nedf], "the loser can make no more nedf") end
  s:draw "nobody can make a nedf"
end

return selus
