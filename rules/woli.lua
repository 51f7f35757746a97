local readings = require "mechanics.readings"

local woli = sower.rules {
  from = "families.feeding",
  name = "Woli",
  region = "Senegal Valley, West Africa",
  source = "After Béart 1955, p. 512, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with six seeds in each.",
    "Lift a hole of your row and sow its seeds clockwise, one to a hole. A long lap passes over the hole it came from.",
    [[If the last seed makes 2 or 3 in your opponent's row, capture that hole, and each hole before it for as long as
      they are your opponent's and hold 2 or 3.]],
    "You may not capture all your opponent's seeds, and if their row is empty you must give them some.",
    "The game ends when the player to move has no move. Each player adds their own row, and the larger store wins.",
  },
  readings = {
    "Rule 5: a player whose only moves would capture all the opponent's seeds has no move.",
    readings.AGREED,
  },
  options = { seeds = 6 },
  board = { way = CW },
}

function woli:must_feed(_s) return true end

return woli
