local endings = require "mechanics.endings"
local lap = require "mechanics.lap"
local readings = require "mechanics.readings"

local kay = sower.rules {
  from = "families.harvest",
  name = "Kay",
  region = "Haiti",
  source = "After Comhaire-Sylvain 1952, pp. 361-362, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. A long lap passes over the hole it came
      from. A lone seed may be lifted only if the next hole is empty.]],
    [[If the last seed makes 4 in your opponent's row, capture that hole, and each hole before it for as long as they
      are your opponent's and hold 4. Your turn ends.]],
    [[Otherwise, if the last seed falls into an occupied hole and the next hole is occupied too, lift the hole of the
      last seed and sow on. If either was empty, your turn ends.]],
    "The game ends when the player to move has no move. The larger store wins, and seeds on the board do not count.",
  },
  readings = {
    "Rule 2: each lap passes over the hole that it emptied, and not the one where the move began.",
    readings.ENDLESS,
  },
}

function kay:moves(s)
  for hole, seeds in s:filled_holes() do
    if seeds > 1 or s:seeds(s:next(hole)) == 0 then s:offer(hole) end
    s:forbid(hole, "a lone seed may move only into an empty hole")
  end
end

function kay:play(s, hole, way)
  local lifted
  repeat
    lifted, hole = hole, self:lap(s, hole, way)
  until self:is_prey(s, hole) or s:seeds(hole) <= 1 or s:seeds(s:next(hole, way)) == 0
  self:harvest(s, hole, way, lifted)
end

kay.lap = lap.past_origin

function kay:is_prey(s, hole) return s:is_enemy(hole) and s:seeds(hole) == 4 end

kay.stuck = endings.no_move

return kay
