-- The kin of Oware, in which you must give seeds to an opponent who cannot play. By default a lap passes over the
-- hole it came from, and captures a chain of twos and threes in the opponent's row. The game ends when the player
-- to move has no move, and each player adds their own row.
local endings = require "mechanics.endings"
local harvest = require "families.harvest"
local lap = require "mechanics.lap"

local family = sower.rules { from = harvest }

family.sow = harvest.play
family.lap = lap.past_origin

function family:is_prey(s, hole) return s:is_enemy(hole) and (s:seeds(hole) == 2 or s:seeds(hole) == 3) end

function family:can_play(s, side) return s:seeds_on(side) > 0 end

---Whether the coming move must leave the opponent able to play.
function family:must_feed(s) return not self:can_play(s, s.opponent) end

local function feeds(self, s, hole)
  self:sow(s, hole, self.board.way or CCW)
  return self:can_play(s, s.opponent)
end

---Whether any move would leave the opponent able to play.
function family:can_feed(s)
  for hole in s:filled_holes() do
    local is_legal, _, is_fed = s:try(feeds, hole)
    if is_legal and is_fed then return true end
  end
  return false
end

function family:play(s, hole, way)
  local must_feed = self:must_feed(s)
  self:sow(s, hole, way)
  if must_feed and not self:can_play(s, s.opponent) then s:refuse "you must leave your opponent seeds to play" end
end

family.stuck = endings.no_move
family.count = endings.count_with_sides

return family
