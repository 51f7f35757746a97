local readings = require "mechanics.readings"

local galatjang = sower.rules {
  from = "families.store-relay",
  name = "Galatjang",
  people = "Makassar",
  region = "Sulawesi, Indonesia",
  source = "After Matthes 1859, pp. 84 and 898, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes with seven seeds in each, and the store on their right.",
    "Lift a hole of your row and sow it counterclockwise. Sow into your store, but not your opponent's.",
    "If the last seed falls into your store, move again. If it falls into an occupied hole, lift that and sow on.",
    "If it falls into an empty hole, your turn ends. If that hole is yours, capture the hole opposite.",
    [[When neither player can move, each fills as many of their holes as they can with seven seeds, and keeps the
      rest in their store. A hole left empty is out of play for the next round.]],
    "A player who cannot fill a hole has lost.",
  },
  readings = { "A player with no move passes.", readings.REFILL, "Rule 6: we end the game as soon as that is certain." },
  options = { holes = 6 },
}

function galatjang:round_is_over(s)
  local most = math.min(s:score(SOUTH), s:score(NORTH)) + s:seeds_on_board()
  return s:seeds_on_board() == 0 or most < self.opt.seeds
end

function galatjang:is_refilled(s)
  for _, side in ipairs(SIDES) do
    if self:portion(s, side) > 0 and self:from_the_left(s, side) then return false end
  end
  return true
end

return galatjang
