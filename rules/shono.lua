local chain = require "mechanics.chain"
local endings = require "mechanics.endings"

local shono = sower.rules {
  from = "families.one-lap",
  name = "Shono",
  people = "Fang",
  region = "Gabon, Equatorial Guinea and Cameroon",
  source = "After Tessmann 1912, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with five seeds in each.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. A long lap passes over the hole it
      came from. Nothing is sown into the stores.]],
    [[If the last seed makes 2 or 3 in your opponent's row, capture that hole, and each hole before it for as long as
      they are your opponent's and hold 2 or 3.]],
    "You may empty your opponent's row, and you need not feed an empty one.",
    [[The game ends when the player to move has no seeds, or after 200 turns in a row without a capture. Each player
      adds the seeds in their row; the larger store wins.]],
  },
  options = { seeds = 5 },
}

function shono:play(s, hole, way) chain.capture(self, s, s:sow(hole, way, hole), way, hole) end

function shono:is_prey(s, hole) return s:is_enemy(hole) and (s:seeds(hole) == 2 or s:seeds(hole) == 3) end

function shono:capture(s, hole) s:capture(hole, "made 2 or 3 in the opponent's row") end

shono.stuck = endings.no_move
shono.count = endings.count_with_sides

return shono
