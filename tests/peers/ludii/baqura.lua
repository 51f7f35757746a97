local baqura = require "baqura"
local evens = require "mechanics.evens"

local game = sower.rules {
  from = baqura,
  name = "Baqura in Ludii",
  changes = {
    "For the first round, the players lay out one seed a turn.",
    "Captures run backwards only within the mover's own row, and stop short of the hole last lifted.",
    "A round ends with a pass by the player who has no seeds. After a drawn round, North lays out.",
    "A player with no seeds in their row or store loses at once, even in the middle of a turn.",
  },
}

function game:moves(s)
  if s.filling == 0 or s.played > 0 then return baqura.moves(self, s) end
  for hole in s:own_holes() do
    s:offer_count(hole, 1)
  end
end

function game:place(s, hole, count)
  if s.played > 0 then return baqura.place(self, s, hole, count) end
  s:move(s:store(), hole, 1)
  if s:score(s.opponent) == 0 then self:begin_round(s) end
end

function game:sow(s, hole, way)
  local lifted
  repeat
    lifted = hole
    hole = s:sow(hole, way)
    if not self:is_prey(s, hole) then self:ending(s) end
  until s:seeds(hole) == 1 or self:is_prey(s, hole)
  if s:seeds(hole) == 1 then return end
  repeat
    evens.take_pair(self, s, hole)
    local was_own = s:owns(hole)
    hole = s:next(hole, -way)
  until not (was_own and s:owns(hole) and self:is_prey(s, hole)) or hole == lifted
end

function game:ending(s)
  for _, side in ipairs(SIDES) do
    if s:score(side) + s:seeds_on(side) == 0 then s:win(s:after(side)) end
  end
end

function game:stuck(s)
  self:count(s)
end

function game:the_loser(s)
  return s:score(SOUTH) < s:score(NORTH) and SOUTH or NORTH
end

return game
