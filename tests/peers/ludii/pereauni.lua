local game = sower.rules {
  from = "pereauni",
  name = "Pereaüni in Ludii",
  changes = {
    "The outer row never captures, and a capture needs only the facing hole to be occupied.",
    "Captured seeds are sown from the outer hole of the capturing column, with that hole's seed if it has just one.",
  },
}

game.captures_at = require("mechanics.resowing").inner_hole
game.sow_from = require("parts.resown").from_the_outer_hole

return game
