local across = require "mechanics.across"
local readings = require "mechanics.readings"
local relay = require "mechanics.relay"

local jodu = sower.rules {
  from = "families.feeding",
  name = "J'odu",
  aliases = { "Jodorakase" },
  people = "Yoruba",
  region = "Nigeria and Ghana",
  source = "After Murray 1951, p. 181, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    "Lift a hole of your row and sow its seeds counterclockwise, one to a hole.",
    [[If the last seed falls into an occupied hole, lift all its seeds and sow on, until a last seed falls into an empty
      hole.]],
    "If that hole is yours, capture the hole opposite. The last seed stays.",
    "If any move would leave your opponent seeds to play, you must make such a move.",
    "The game ends when the player to move has no move. Each player adds their own row, and the larger store wins.",
  },
  readings = {
    "Rule 6: the source does not say when play ends, or who has the seeds that are left.",
    readings.ENDLESS,
  },
}

jodu.lap = relay.sow
jodu.harvest = across.opposite
jodu.must_feed = jodu.can_feed

return jodu
