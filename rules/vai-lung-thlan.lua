local endings = require "mechanics.endings"

local vai = sower.rules {
  from = "families.one-lap",
  name = "Vai Lung Thlan",
  aliases = { "Vai Lung Thlān" },
  people = "Mizo",
  region = "India, Bangladesh and Myanmar",
  source = "After Shakespear 1912, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with five seeds in each.",
    "Lift a hole of your row and sow its seeds clockwise, one to a hole. Nothing is sown into the stores.",
    [[If the last seed falls into an empty hole, in either row, capture it, and each hole before it for as long as
      they hold one seed. Stop short of the hole you lifted.]],
    [[The game ends when the player to move has no seeds, or after 200 turns in a row without a capture. Seeds left
      on the board count for nobody; the larger store wins.]],
  },
  options = { seeds = 5 },
  board = { way = CW },
}

function vai:is_prey(s, hole) return s:seeds(hole) == 1 end

function vai:capture(s, hole) s:capture(hole, "a seed alone in its hole") end

vai.stuck = endings.no_move

return vai
