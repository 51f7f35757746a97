local kauri = sower.rules {
  version = 1,
  name = "Kauri",
  region = "Modern: Germany, by Ralf Gering, 2006",
  source = [[igGameCenter, "Kauri", read as far as the middle of rule 4.]],
  rules = {
    "Each player has a row of six holes. Each hole starts with five seeds and one cowrie.",
    [[Lift a hole of your row that holds a cowrie. Sow counterclockwise, one to a hole: first all the seeds, and then
      the cowries.]],
    "If a cowrie falls into a hole of your opponent's that has no cowrie, capture the seeds there. The cowrie stays.",
    "If a seed falls into a hole of your opponent's that holds only cowries, your opponent captures that seed.",
    [[The player who captures more seeds wins. If each has captured half, play goes on, and the first player who
      cannot move loses.]],
  },
  readings = {
    "Rule 4: our copy of the source breaks off before it says who takes that seed.",
    "Rule 5: until then, a player with no cowrie passes. The game ends once a store holds more than half the seeds.",
    "After 200 turns in a row without a capture, the stores are counted. That is ours.",
  },
  options = { seeds = { default = 5, min = 1, max = 9, about = "seeds in each hole at the start" } },
  board = { rows = 2, columns = 6, seeds = "seeds", pieces = { { name = "cowrie", value = 0, colour = "ivory" } } },
  quiet = 200,
}

function kauri:setup(s)
  for hole in s:holes() do s:put(hole, 1, "cowrie") end
end

function kauri:moves(s)
  for hole in s:own_holes() do
    if s:pieces(hole, "cowrie") > 0 then s:offer(hole) else s:forbid(hole, "that hole has no cowrie (rule 2)") end
  end
end

function kauri:play(s, hole, way)
  local cowries = s:pieces(hole, "cowrie")
  s:lift(hole)
  while s:hand() > 0 do
    hole = s:next(hole, way)
    local seeds, shells, is_cowrie = s:pieces(hole), s:pieces(hole, "cowrie"), s:hand() <= cowries
    s:drop(hole)
    if s:is_enemy(hole) and is_cowrie and shells == 0 then
      s:move(hole, s:store(), seeds, "captured by a cowrie")
    elseif s:is_enemy(hole) and not is_cowrie and shells > 0 and seeds == 0 then
      s:move(hole, s:store(s.opponent), 1, "it fell among the opponent's cowries")
    end
  end
end

local function seeds_left(s)
  local count = 0
  for hole in s:holes() do count = count + s:pieces(hole) end
  return count
end

function kauri:ending(s)
  if math.abs(s:score(SOUTH) - s:score(NORTH)) > seeds_left(s) then s:finish "a store holds more than half the seeds" end
end

function kauri:stuck(s)
  if seeds_left(s) == 0 then s:win(s.opponent, "the stores are level, and the loser cannot move") end
end

return kauri
