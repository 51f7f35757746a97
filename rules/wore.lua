local endings = require "mechanics.endings"
local lap = require "mechanics.lap"

local wore = sower.rules {
  from = "families.harvest",
  name = "Wore",
  aliases = { "Wöré", "Weuré" },
  region = "Saint-Louis, Senegal",
  source = "After Béart 1955, p. 512, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of four piles, with six seeds in each.",
    "Lift a pile of your row and sow its seeds counterclockwise, one to a pile.",
    "Then capture every pile on the board that holds 2, 4 or 6.",
    "The game ends when the player to move has no move. The larger store wins, and seeds on the board do not count.",
  },
  readings = {
    [[Rule 3: the source says "any pile", so we include those that were not sown into.]],
    "Rule 4: the source does not say when play ends, or who has the seeds that are left.",
  },
  options = { holes = 4, seeds = 6 },
}

wore.harvest = lap.everywhere

function wore:is_prey(s, hole) return s:seeds(hole) == 2 or s:seeds(hole) == 4 or s:seeds(hole) == 6 end

wore.stuck = endings.no_move

return wore
