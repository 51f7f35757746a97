local lap = require "mechanics.lap"
local moves = require "mechanics.moves"

local adjiboto = sower.rules {
  from = "families.harvest",
  name = "Adjiboto",
  people = "Saamaka",
  region = "Suriname",
  source = "After Herskovits 1929, pp. 123-124, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of five holes, with ten seeds in each.",
    [[Lift a hole of your row that holds two or more. Drop the first seed back into it, and sow the rest
      counterclockwise, one to a hole.]],
    "In your first five turns you must lift each of your holes once, and you capture nothing.",
    [[After that, if the hole after your last seed holds 1, 3 or 5, in either row, capture it, and each hole after it
      for as long as they hold 1, 3 or 5.]],
    [[A player who cannot move has lost, unless their store would fill their row again with ten seeds to a hole. The
      game is then drawn.]],
  },
  readings = {
    [[Rule 3: the source bars captures in the "first move", which we take to mean this whole opening.]],
    "At the limit `quiet`, the larger store wins.",
  },
  options = { holes = 5, seeds = { default = 10, min = 2, max = 16, about = "seeds in each hole at the start" } },
  marks = { fresh = { kind = "switch", about = "still to be lifted in the opening" } },
}

function adjiboto:setup(s)
  for hole in s:holes() do s.fresh[hole] = true end
end

function adjiboto:moves(s)
  local is_opening = false
  for hole in s:own_holes() do is_opening = is_opening or s.fresh[hole] end
  if not is_opening then return moves.two_or_more(self, s) end
  for hole in s:own_holes() do
    if s.fresh[hole] then s:offer(hole) else s:forbid(hole, "you must first lift each of your holes once") end
  end
end

adjiboto.lap = lap.from_origin

function adjiboto:harvest(s, last, way, lifted)
  if not s.fresh[lifted] then lap.onwards(self, s, s:next(last, way), way) end
  s.fresh[lifted] = false
end

function adjiboto:is_prey(s, hole) return s:seeds(hole) % 2 == 1 and s:seeds(hole) <= 5 end

function adjiboto:stuck(s)
  if s:score() >= self.opt.holes * self.opt.seeds then s:draw "the player who cannot move can fill their row again" end
  s:win(s.opponent, "the loser cannot move")
end

return adjiboto
