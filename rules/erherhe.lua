local lap = require "mechanics.lap"

local erherhe = sower.rules {
  from = "families.closed-holes",
  name = "Erherhe",
  aliases = { "Érhérhé" },
  people = "Mpongwe",
  region = "Gabon",
  source = "After Avelot 1906, p. 270, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    "Lift a hole of your row and sow its seeds counterclockwise, one to a hole.",
    [[If the last seed makes 2 or 4 in your opponent's row, capture that hole, and each hole beside it in that row that
      holds 2 or 4.]],
    "A round ends when either row is empty, and the other player takes the seeds that are left.",
    [[Each player then fills their holes from the left, with four seeds each. The last may get fewer, and any seeds over
      stay in the store. A hole left empty is out of play for the round.]],
    "A player who has no seeds has lost.",
  },
  readings = {
    [[Rule 3: we take "adjacent" to mean the one hole on each side.]],
    "The source does not say who begins the next round. Here the turns go on in order.",
  },
}

function erherhe:sow(s, hole, way) lap.with_neighbours(self, s, s:sow(hole, way)) end

function erherhe:is_prey(s, hole) return s:is_enemy(hole) and (s:seeds(hole) == 2 or s:seeds(hole) == 4) end

function erherhe:capture(s, hole) s:capture(hole, "2 or 4 in the opponent's row") end

erherhe.round_is_over = erherhe.either_is_out
erherhe.next_hole = erherhe.from_the_left
erherhe.portion = erherhe.whatever_is_left

return erherhe
