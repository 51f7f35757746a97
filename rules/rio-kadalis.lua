local fours = require "mechanics.fours"

local rio = sower.rules {
  from = "families.gabata",
  name = "Rio Kadalis",
  aliases = { "Rio Kadashi" },
  region = "Ethiopia and Somalia",
  source = "After Pankhurst 1971, p. 182, by way of the Digital Ludeme Project.",
  rules = {
    "Each player starts with a row of six holes, with four seeds in each.",
    [[Lift one of your holes and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty one, your turn ends.]],
    [[Whenever a seed makes four in a hole, the owner of that hole captures them. But if it is your last seed, you
      capture them, and your turn ends.]],
    "The round ends when the player to move has no seeds. The other player takes all that are left.",
    [[Each player then fills holes with four seeds each, starting from their right, and owns as many holes as they
      fill. The winner gets the last hole with three odd seeds, but not with fewer.]],
    "A player who is left with no hole has lost.",
  },
  readings = { "Rule 5: odd seeds that win no hole go to make up the other player's last hole." },
}

rio.sow = fours.relay
rio.capture_four = fours.last_to_mover

return rio
