local base = require "mechanics.base"

local awari = sower.rules {
  from = "families.feeding",
  name = "Awari (Ndyuka)",
  aliases = { "Adji-Pre", "Langa-Holo" },
  people = "Ndyuka",
  region = "Suriname",
  source = "After Herskovits 1932, pp. 29-30, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. A long lap passes over the hole it came
      from.]],
    [[If the last seed makes 2 or 3 in your opponent's row, capture that hole, and each hole before it for as long as
      they are your opponent's and hold 2 or 3.]],
    "If your opponent's row is empty, you must give them seeds if you can. A player with no seeds passes.",
    "The game ends when no hole holds more than one seed. The larger store wins, and seeds on the board do not count.",
  },
  readings = { "Rule 3: we stop the chain at the end of the opponent's row. It may take all their seeds." },
}

function awari:must_feed(s) return s:seeds_on(s.opponent) == 0 and self:can_feed(s) end

awari.ending = awari.end_on_lone_seeds
awari.count = base.count
awari.stuck = nil

return awari
