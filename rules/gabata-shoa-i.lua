local openings = require "mechanics.openings"

local gabata = sower.rules {
  from = "families.claimed-holes",
  name = "Gabata (Shoa I)",
  aliases = { "Uugg", "Weg", "Waladach" },
  region = "Shoa, Ethiopia",
  source = "After Pankhurst 1971, pp. 174-177, and Cohen 1911, pp. 491-495, by way of the Digital Ludeme Project.",
  rules = {
    "Each player starts with a row of six holes, or five or seven, with four seeds in each. They draw lots to begin.",
    [[Lift one of your holes and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty or a claimed one, your turn ends.]],
    "If it makes four in a hole of your opponent's, you claim that hole as a weg. A claimed hole is never lifted.",
    "If your last seed falls into your opponent's weg, capture it, with one more seed if the weg has any.",
    "A player with no move passes. The round ends when neither has one, and each takes the seeds in their wegs.",
    [[Each player then fills holes with four seeds each, starting from their right, and owns as many holes as they
      fill. The winner gets the last hole with three odd seeds, but not with fewer. A player with no hole has lost.]],
    [[With the option `opening`, a round begins with a fixed move. Empty your rightmost hole into the next, which
      becomes your weg. Go on emptying every second hole into the next, and then sow the last pile.]],
  },
  readings = {
    "Rules 3 and 4: a claim or a capture ends the turn.",
    "Rule 6: odd seeds that win no hole go to make up the other player's last hole.",
  },
  options = { opening = { default = false, about = "begin each round with the fixed move" } },
  board = { lots = { long = 1, short = 1 } },
  counters = { drawing = true },
}

function gabata:needs_lots(_s) return false end

function gabata:opening_moves() return self.opt.opening and 1 or 0 end

gabata.openings = openings.rightmost

function gabata:open(s, hole, way)
  s.claimed[s:next(hole)] = s.mover
  self:sow(s, openings.pair_off(self, s, hole, self.opt.seeds), way)
end

return gabata
