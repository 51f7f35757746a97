-- The chases of Angola, which two to five play right round the edge of the board.
local function edge(opt) return (("a1-#1 #2 #3 #4-a4 a3 a2"):gsub("#", string.char(96 + opt.holes))) end

local family = sower.rules {
  from = "families.chase",
  readings = {
    "Rule 1: here up to five can play (the option `players`). Holes that are left over start empty.",
    "We read the leap as the move of a player who has only one seed in all. A player with no seeds is out.",
  },
  options = { players = { default = 2, min = 2, max = 5, about = "how many play" } },
  board = { players = "players", shared = edge, tracks = function(opt) return { south = edge(opt) } end },
}

---What a player with more than one seed does.
function family:sow(s, hole) self:lap(s, hole) end

function family:play(s, hole)
  if self:holding(s, s.mover) > 1 then return self:sow(s, hole) end
  local to = s:next(hole)
  while s:seeds(to) == 0 do to = s:next(to) end
  self:jump(s, hole, to)
end

return family
