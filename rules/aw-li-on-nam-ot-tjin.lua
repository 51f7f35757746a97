local endings = require "mechanics.endings"
local lap = require "mechanics.lap"
local moves = require "mechanics.moves"

local fish = sower.rules {
  from = "families.harvest",
  name = "Aw-li On-nam Ot-tjin",
  aliases = { "Ot-tjin", "Play On-nam Fish" },
  people = "Penihing",
  region = "Borneo",
  source = "After Lumholtz 1920, pp. 435-437, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of nine holes, with three seeds in each. Two, four or five are also played.",
    "Lift a hole of your row that holds two or more, and sow its seeds counterclockwise, one to a hole.",
    "If the last seed brings a hole, in either row, to the number that it began with, you make a fish: capture it.",
    "When the player to move has no move, their opponent takes all the seeds that are left. The larger store wins.",
    "If neither player has a hole of two or more, the game is drawn.",
  },
  readings = { "Rule 5: the source has the players begin again, which we count as a draw." },
  options = { holes = 9, seeds = { default = 3, min = 2, max = 5, about = "seeds in each hole at the start" } },
}

fish.moves = moves.two_or_more
fish.harvest = lap.last_hole

function fish:is_prey(s, hole) return s:seeds(hole) == self.opt.seeds end

function fish:stuck(s)
  if s:fullest(s.opponent) < 2 then s:draw "only lone seeds are left" end
  for hole in s:holes() do s:award(hole, s.opponent, "left for the player who can still move") end
  endings.no_move(self, s)
end

return fish
