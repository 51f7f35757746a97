local game = sower.rules {
  from = "lontu-holo",
  name = "Lontu-Holo in Ludii",
  changes = {
    "Each player owns the six holes on their left.",
    [[The opening is played as turns, and its seeds go back one at a time into the holes of the player who picked them
      up.]],
    "A lap does not pass over the hole it came from.",
    "The seeds of a four are given away one at a time, to any holes of two or more. If there is none, they stay.",
    "Lone seeds are joined only when all six holes hold one.",
  },
  board = {
    seeds = 4,
    reserve = 0,
    owners = { south = "a1-c1 a2-c2", north = "d1-f1 d2-f2" },
    tracks = { south = "a1-c1 c2-a2", north = "f2-d2 d1-f1" },
  },
  counters = { turns = { max = 14 }, four = { kind = "hole" } },
}

local STAGES = { "gather", "gather", "sow corner", "sow middle", "pick up", "pick up", "pick up" }

local function stage(s)
  return STAGES[s.turns // 2 + 1] or s:score() > 0 and "put back"
end

local function is_due(s, hole, seeds)
  local column, row = s:column(hole), s:row(hole)
  if stage(s) == "gather" then return row == 1 and column ~= 2 end
  if stage(s) == "sow corner" then return row == 2 and column == 1 end
  if stage(s) == "sow middle" then return row == 2 and column == 2 end
  if stage(s) == "pick up" then return row == 1 end
  return not stage(s) or seeds > 1
end

function game:setup(_s) end

function game:moves(s)
  local are_all_lone = s:seeds_on(s.opponent) == 6 and s:fullest(s.opponent) == 1
  for hole, seeds in s:filled_holes(s.four and s.opponent or s.mover) do
    if not s.four and is_due(s, hole, seeds) then s:offer(hole) end
    if s.four and seeds > 1 then s:offer_carry(s.four, hole) end
    for lone in s:enemy_holes() do
      if s.four and are_all_lone and lone ~= hole then s:offer_carry(lone, hole) end
    end
  end
end

function game:play(s, hole, way)
  local now = stage(s)
  s.turns = math.min(s.turns + 1, 2 * #STAGES)
  if now == "gather" then return s:move(hole, s:hole(2, 2)) end
  if now == "pick up" then return s:capture(hole) end
  if now == "put back" then return s:move(s:store(), hole, 1) end
  hole = s:sow(hole, way)
  if not now and s:seeds(hole) == 4 and (s:fullest(s.opponent) > 1 or s:seeds_on(s.opponent) == 6) then
    s.four = hole
    s:again()
  end
end

function game:carry(s, from, to)
  s:move(from, to, 1)
  if s:seeds(s.four) > 0 then
    s:again()
  else
    s.four = nil
  end
end

return game
