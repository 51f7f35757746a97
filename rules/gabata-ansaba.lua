local openings = require "mechanics.openings"
local readings = require "mechanics.readings"

local gabata = sower.rules {
  from = "families.matched-rows",
  name = "Gabata (Ansaba)",
  region = "Ansaba, Eritrea",
  source = "After Pankhurst 1971, p. 169, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with three seeds in each. Their first move is from their rightmost hole.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on, until a last seed falls into an empty hole.]],
    [[If that hole is yours and the hole opposite holds seeds, capture them. Then move your last seed into the next
      hole, and go on as if you had sown it there. Otherwise your turn ends.]],
    "The round ends when the player to move has no seeds. The other takes all that are left.",
    [[The loser puts three seeds in each hole, starting from their right, and spreads any odd seeds one to a hole. The
      winner matches this and keeps the rest. A player with fewer than two seeds has lost.]],
  },
  readings = {
    readings.RACE,
    "Rule 1: this holds in every round, unless that hole is empty.",
    "Rule 5: the winner also starts from their own right.",
  },
  options = { seeds = 3 },
}

function gabata:opening_moves() return 2 end

gabata.openings = openings.rightmost
gabata.sow = gabata.capture_and_move_on

function gabata:is_ruined(s, side) return s:score(side) < 2 end

function gabata:first_to_fill(s, loser) return s:hole(self.opt.holes, 1, loser), CW end

function gabata:share(s, loser, _, holes)
  return s:score(loser) >= self.opt.seeds and self.opt.seeds or (s:score(loser) + holes - 1) // holes
end

return gabata
