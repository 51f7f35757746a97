local fours = require "mechanics.fours"
local readings = require "mechanics.readings"

local mewelad = sower.rules {
  from = "families.gabata",
  name = "Mewelad",
  region = "Eritrea",
  source = "After Pankhurst 1971, p. 168, by way of the Digital Ludeme Project.",
  rules = {
    "Each player starts with a row of six holes, with four seeds in each.",
    [[Lift one of your holes and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty one, your turn ends.]],
    [[If your last seed makes four in any hole, capture them instead. If any other seed makes four, the owner of that
      hole captures them at once.]],
    "The round ends when the player to move has no seeds. The other takes all that are left.",
    "For the next round you own as many holes as you can fill with four seeds. Three odd seeds win the last hole.",
    "A player who is left with no hole has lost.",
  },
  readings = {
    readings.RACE,
    "Rule 3: a capture by the last seed ends the turn.",
    "Rule 5: if each player has two odd seeds, the one with fewer holes gets the last.",
    "The source mentions a penalty for a capture that is overlooked. Sower makes every capture for you.",
  },
}

mewelad.sow = fours.relay
mewelad.capture_four = fours.last_to_mover

return mewelad
