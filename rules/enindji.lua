local readings = require "mechanics.readings"

local enindji = sower.rules {
  from = "families.feeding",
  name = "Enindji",
  aliases = { "Eninji" },
  region = "Benin",
  source = "After Béart 1955, p. 510, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. A long lap passes over the hole it came
      from.]],
    "If the last seed makes 4, in either row, the owner of that hole captures it.",
    "If your opponent's row is empty, you must give them seeds.",
    "The game ends when the player to move has no move. Each player adds their own row, and the larger store wins.",
  },
  readings = {
    "Rule 3: the source has the last seed fall into a hole of three. We count those three before it falls.",
    readings.AGREED,
  },
}

function enindji:harvest(s, hole)
  if s:seeds(hole) == 4 then s:award(hole, s:owner(hole), "the last seed made 4 in the player's hole") end
end

return enindji
