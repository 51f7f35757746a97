local family = require "families.claimed-pairs"

local fergen = sower.rules {
  from = family,
  name = "Fergen Gobale",
  region = "Ethiopia",
  source = "After Pankhurst 1971, p. 181, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has a row of six holes, with 5, 5, 3, 3, 5 and 5 seeds. The two halves of the board are joined by two
      single holes, with four seeds each. Those belong to nobody, and are never lifted.]],
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. If the last seed falls into an occupied
      hole of either row, lift that and sow on. An empty, a single or a claimed hole ends your turn.]],
    "If it falls into an empty hole of yours, capture the hole opposite, along with your last seed.",
    [[But if that hole holds three, one of them crosses over, making two and two, and you claim both holes. You also
      claim a single hole of your choice. Claimed holes are never lifted.]],
    [[The round ends when the player to move has no move. Each player takes the holes that they claimed, and the
      unclaimed holes of their row. An unclaimed single hole keeps its seeds.]],
    [[The loser fills their row as at the start, from their left, as far as their seeds go. Any more go into an empty
      single hole. With fewer than five, they put one in each hole. The winner matches each hole of the row opposite.]],
    "A player with no seeds has lost.",
  },
  readings = {
    "Rule 2: seeds fall into both single holes whenever the sowing crosses the middle of either row.",
    "Rule 3: if the hole opposite is empty, nothing is captured and the last seed stays.",
    "Rule 4: once both single holes are claimed, there is none to choose.",
  },
  options = {
    holes = { default = 8, min = 8, max = 8, about = "columns, with those of the single holes" },
    seeds = { default = 5, min = 4, max = 9, about = "seeds in the fullest holes at the start" },
  },
  board = {
    rows = 3,
    missing = "d1 e1 a2-c2 f2-h2 d3 e3",
    tracks = { south = "a1-c1 f1-h1 h3-f3 c3-a3" },
    owners = { south = "a1-c1 f1-h1", north = "a3-c3 f3-h3" },
  },
  counters = { choosing = { kind = "switch", about = "the mover is to claim a single hole" } },
}

function fergen:capacity(s, hole)
  if s:is_inner(hole) then return self.opt.seeds - 1 end
  return (s:column(hole) == 3 or s:column(hole) == 6) and self.opt.seeds - 2 or self.opt.seeds
end

function fergen:setup(s)
  for hole in s:holes() do s:put(hole, self:capacity(s, hole)) end
end

function fergen:sowings(s)
  if not s.choosing then return family.sowings(self, s) end
  for hole in s:holes() do
    if s:is_inner(hole) and not s.claimed[hole] then s:offer(hole) else s:forbid(hole, "claim a single hole") end
  end
end

-- The single holes are not on the track, since each row passes through them in its own direction.
function fergen:lap(s, hole, way)
  s:lift(hole)
  while s:hand() > 0 do
    local side = s:owner(hole)
    for column = 4, s:column(hole, side) == 3 and 5 or 0 do
      s:drop(s:hole(column, 2, side))
      if s:hand() == 0 then return s:hole(column, 2, side) end
    end
    hole = s:next(hole, way)
    s:drop(hole)
  end
  return hole
end

function fergen:sow(s, hole, way)
  if s.choosing then s.claimed[hole], s.choosing = s.mover, false; return end
  repeat hole = self:lap(s, hole, way) until s:seeds(hole) == 1 or s.claimed[hole] or s:is_inner(hole)
  if s.claimed[hole] or not s:owns(hole) then return end
  if self:may_claim(s, hole) then
    self:claim(s, hole)
    s.choosing = not (s.claimed[s:hole(4, 2)] and s.claimed[s:hole(5, 2)])
    if s.choosing then s:again "to claim a single hole" end
  elseif s:capture(s:opposite(hole), "opposite the empty hole where the last seed fell") > 0 then
    s:capture(hole, "the last seed goes with them")
  end
end

function fergen:round_is_over(s) return not s.choosing and self:mover_is_out(s) end

function fergen:gather(s)
  for hole in s:holes() do
    local side = s.claimed[hole] or s:owner(hole)
    if side then s:award(hole, side, "in a hole that is the player's") end
    s.claimed[hole] = nil
  end
  s.choosing = false
end

function fergen:share(s, loser, hole)
  local is_poor = s:score(loser) < 5 and s:seeds(s:hole(1, 1, loser)) <= 1
  return math.min(s:score(loser), is_poor and 1 or self:capacity(s, hole))
end

function fergen:lay_out(s, loser)
  family.lay_out(self, s, loser)
  for column = 4, 5 do
    local hole = s:hole(column, 2, loser)
    if s:seeds(hole) == 0 then s:move(s:store(loser), hole, s:score(loser), "left over") end
  end
end

return fergen
