local claims = require "mechanics.claims"
local openings = require "mechanics.openings"

local gabata = sower.rules {
  from = "families.claimed-holes",
  name = "Gabata (Shoa and Adegrat)",
  aliases = { "Mengas" },
  region = "Central Ethiopia and Adegrat",
  source = "After Pankhurst 1971, pp. 172 and 174-176, by way of the Digital Ludeme Project.",
  rules = {
    "Each player starts with a row of six holes, with four seeds in each.",
    [[The players take turns to begin a round, with a fixed move. Hold a seed from your rightmost hole. Move a seed from
      the next hole into the one after, and go on in pairs round the board, making threes and fives. Then drop the held
      seed into your opponent's first hole, which makes four. You claim that hole as a weg.]],
    [[After that, lift one of your holes and sow its seeds counterclockwise, one to a hole. If the last seed falls into
      an occupied hole, lift that and sow on. If it falls into an empty one, your turn ends.]],
    "If it makes four in any hole, you claim that hole as a weg, and your turn ends. A weg is never lifted.",
    "If your last seed falls into your opponent's weg, capture it with one more seed, and move again.",
    "A player with no move passes. The round ends when neither has one, and each takes the seeds in their wegs.",
    [[For the next round you own as many holes as you can fill with four seeds. Three odd seeds win the last hole. With
      two each, the players draw lots for it. A player who is left with no hole has lost.]],
  },
  readings = {
    "Rule 4: the source names no row, so a weg may be made in either. A last seed in your own weg ends your turn.",
    "Rule 5: in an empty weg, the last seed alone is captured.",
  },
  board = { lots = { long = 1, short = 1 } },
  counters = { opener = SOUTH },
}

function gabata:opening_moves() return 1 end

gabata.openings = openings.rightmost

function gabata:open(s, hole) s.claimed[openings.fives_and_threes(self, s, hole)] = s.mover end

function gabata:may_claim(s, hole) return s:seeds(hole) == 4 end

gabata.raid = claims.raid_and_move_again
gabata.next_opener = gabata.the_other_player

return gabata
