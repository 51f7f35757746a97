local claims = require "mechanics.claims"

local banat = sower.rules {
  from = "families.claimed-holes",
  name = "Um el Banat",
  aliases = { "Game of Daughters" },
  people = "Kababish",
  region = "Sudan",
  source = "After Davies 1925, pp. 143-144, by way of the Digital Ludeme Project.",
  rules = {
    "Each player starts with a row of six holes, with four seeds in each.",
    [[Lift one of your holes and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty one, your turn ends.]],
    [[If it makes four in a hole of your opponent's, you claim that hole and your turn ends. A claimed hole is never
      lifted.]],
    [[If your last seed falls into a hole that your opponent has claimed, capture it with one more seed, and move
      again. If it falls into one that you have claimed, your turn ends.]],
    "The round ends when only claimed holes hold seeds, and each player takes the seeds in those that they claimed.",
    [[Each player then fills holes with four seeds each, starting from their left, and owns as many holes as they fill.
      The winner gets the last hole with three odd seeds, but not with fewer. A player with no hole has lost.]],
  },
  readings = {
    "Rule 4: in an empty claimed hole, the last seed alone is captured. A player with no move passes.",
    "Rule 6: the odd seeds that make up the last hole are said to be borrowed. Here they are never paid back.",
  },
}

banat.raid = claims.raid_and_move_again
banat.next_hole = banat.from_the_left

return banat
