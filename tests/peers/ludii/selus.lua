local game = sower.rules {
  from = "selus",
  name = "Selus in Ludii",
  changes = {
    "The first turns are played like the others.",
    "The only limit on the choice of hole is that the three leftmost come last while they hold three or fewer.",
    "A hole is passed over if it held three before the lap, even by the last seed.",
    "So a nedf needs a lap that reaches a hole twice. Each player can have one, and it can be lifted.",
  },
}

function game:rank(s, hole)
  return self:is_leftmost(s, hole) and s:seeds(hole) <= 3 and s:seeds(hole) or 0
end

function game:moves(s)
  for rank = 0, 3 do
    local found = false
    for hole in s:filled_holes() do
      if self:rank(s, hole) == rank then
        found = true
        s:offer(hole)
      end
    end
    if found then return end
  end
end

local function has_nedf(s)
  for hole in s:holes() do
    if s.claimed[hole] == s.mover then return true end
  end
end

function game:play(s, hole)
  repeat
    local shunned = {}
    for other, seeds in s:enemy_holes() do
      shunned[other] = seeds == 3
    end
    s.claimed[hole] = nil
    s:lift(hole)
    while s:hand() > 0 do
      hole = s:next(hole)
      if not shunned[hole] then s:drop(hole) end
    end
    if s:is_enemy(hole) and s:seeds(hole) == 4 and not s.claimed[hole] and not has_nedf(s) then
      s.claimed[hole] = s.mover
      return
    end
  until s:seeds(hole) == 1
end

return game
