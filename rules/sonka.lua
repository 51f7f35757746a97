local readings = require "mechanics.readings"

local sonka = sower.rules {
  from = "families.rounds",
  name = "Sonka",
  aliases = { "Agsinnonka" },
  people = "Ilocano",
  region = "Philippines",
  source = "After Vanoverbergh 1927, pp. 236-237, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of five holes with six seeds in each, and the store on their right.",
    [[Lift a hole of your row and sow it counterclockwise, into your store but not your opponent's. Then lift the
      hole after your last seed, and sow on.]],
    "If that hole is empty, your turn ends. If your last seed fell in your own row, capture the hole opposite it.",
    [[When the board is empty, each player fills as many of their holes as they can with six seeds, and keeps the
      rest in their store for the next round.]],
  },
  readings = {
    "The players make every move at the same time. Here they take turns, and a player whose row is empty passes.",
    "Rule 2: the store is never lifted, so the hole after it is.",
    "Rule 4: a hole left empty stays in play. A player who cannot fill a hole has lost.",
    readings.REFILL,
  },
  options = { holes = 5, seeds = 6 },
  board = { sow_stores = true },
}

function sonka:sow(s, hole, way)
  local last
  repeat
    last = s:sow(hole, way)
    hole = s:next(last, way)
    if s:is_store(hole) then hole = s:next(hole, way) end
  until s:seeds(hole) == 0
  if s:owns(last) then s:capture(s:opposite(last), "opposite the last seed") end
end

sonka.round_is_over = sonka.both_are_out

return sonka
