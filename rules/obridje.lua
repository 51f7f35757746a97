local fours = require "mechanics.fours"

local obridje = sower.rules {
  from = "families.relay",
  name = "Obridje",
  people = "Ijaw",
  region = "Nigeria and Ghana",
  source = "After Murray 1951, pp. 185-186, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty one, your turn ends.]],
    "If your last seed makes four in a hole of either row, capture them instead, and your turn ends.",
    "If any other seed makes four, the owner of that row captures them at once.",
    "The game ends when the player to move has no seeds. The player with more seeds wins.",
  },
  readings = {
    "Rule 3: the source does not say who takes these four.",
    "Rule 5: seeds that are left on the board count for the owner of their row.",
  },
}

obridje.play = fours.relay
obridje.capture_four = fours.last_to_mover

return obridje
