local endings = require "mechanics.endings"

local oware = sower.rules {
  version = 1,
  name = "Oware",
  aliases = { "Awale", "Awalé", "Awari", "Abapa", "Wari", "Ouril" },
  people = "Akan",
  region = "Ghana",
  source = "The Abapa rules as OpenSpiel 2.0.1 plays them.",
  rules = {
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. A long lap passes
      over the hole it came from. Nothing is sown into the stores.]],
    [[If the last seed makes 2 or 3 in your opponent's row, capture that hole, and each hole before it
      for as long as they are your opponent's and hold 2 or 3.]],
    [[A grand slam, which would capture all your opponent's seeds, is sown but captures nothing. With
      grand_slam=forbidden it may not be played, and with grand_slam=captures it captures as usual.]],
    "If your opponent's row is empty, you must play a move that reaches it.",
    [[The game ends when a store holds more than half the seeds, when a position comes round again, or
      when the player to move has no move. Each player then adds the seeds in their row; the larger store wins.]],
  },
  readings = {
    "On other boards and in set-up positions, 'half' is half of the seeds that a game starts with.",
    "With grand_slam=forbidden, a player who has only grand slams has no move, which ends the game.",
    "With sweep=off, as Aualé and PlayStrategy count, the rows are not added once a store holds more than half.",
    "With repetition=playstrategy, a position that comes round again does not end the game if either row is empty.",
  },
  options = {
    holes = { default = 6, min = 2, max = 16, about = "holes in each row" },
    seeds = { default = 4, min = 1, max = 16, about = "seeds in each hole at the start" },
    grand_slam = { default = "spares", choices = { "spares", "forbidden", "captures" },
      about = "what a move does that would capture every enemy seed" },
    sweep = { default = true, added = true, about = "add the rows once a store holds more than half" },
    repetition = { default = "ends", choices = { "ends", "playstrategy" }, added = true,
      about = "what a position does that comes round again" },
  },
  board = { rows = 2, columns = "holes", seeds = "seeds" },
}

local function is_prey(s, hole)
  return s:is_enemy(hole) and (s:seeds(hole) == 2 or s:seeds(hole) == 3)
end

function oware:play(s, hole, way)
  local last = s:sow(hole, way, hole)
  if s:seeds_on(s.opponent) == 0 then s:refuse "your opponent has no seeds, so you must give them some" end
  if not is_prey(s, last) then return end
  if self.opt.grand_slam == "captures" or not self:is_grand_slam(s, last, way) then
    self:capture(s, last, way)
  elseif self.opt.grand_slam == "forbidden" then
    s:refuse "a grand slam, which would capture all your opponent's seeds, is forbidden"
  else
    s:say "A grand slam would take every seed of the opponent, so nothing is captured."
  end
end

function oware:is_grand_slam(s, hole, way)
  local left = s:seeds_on(s.opponent)
  while is_prey(s, hole) do
    left, hole = left - s:seeds(hole), s:next(hole, -way)
  end
  return left == 0
end

function oware:capture(s, hole, way)
  while is_prey(s, hole) do
    s:capture(hole, "made 2 or 3 in the opponent's row")
    hole = s:next(hole, -way)
  end
end

oware.count = endings.count_with_sides

function oware:ending(s)
  local half, south, north = self.opt.holes * self.opt.seeds, s:score(SOUTH), s:score(NORTH)
  if south > half or north > half then
    local why = "a store holds more than half the seeds"
    if oware.opt.sweep then self:count(s, why) else s:finish(why) end
  end
  if south == half and north == half then self:count(s, "each store holds half the seeds") end
end

oware.stuck = endings.no_move

function oware:repeated(s)
  if oware.opt.repetition == "playstrategy" and (s:seeds_on(SOUTH) == 0 or s:seeds_on(NORTH) == 0) then return end
  self:count(s, "the position has occurred before (repetition)")
end

return oware
