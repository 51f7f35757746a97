-- The rules of families.sri-lanka in words, with a game's own sentences about sowing in their place.
---@param sowing string[]
---@return string[]
return function(sowing)
  local rules = {
    [[Each player has a row of seven holes, with four seeds in each. Lift a hole of your row and sow its seeds, one to a
      hole. The first move chooses the direction (c1+ or c1-), and both players then keep to it.]],
    [[You may lift a lone seed only if you have no fuller hole, and one in your front hole, next to your opponent's row,
      only if you have no other.]],
    [[A round ends when a player has no seed to lift, and each takes what is left in their row. The winner refills their
      row with fours, and keeps the rest. The loser fills theirs with fours from one end (a1+ or g1-), as far as they
      can, and begins the next round in that direction. Empty holes are out of play.]],
    [[The loser's odd seeds go into their next hole, and the winner cuts the hole opposite to the same number. With one
      seed that next hole is a puta, and with two a naga. It is sown into, but never lifted or captured.]],
    [[A loser with fewer than twelve may instead lay them out from one end, with moves such as a1=2: one or two in the
      first hole, up to four at the far end, and up to two in each hole between.]],
    [[In such a round the loser's sowing passes over holes that hold as many as they put in that first hole. A last seed
      does fall into such a hole, and captures it, and they sow on from the next. A last seed in any other occupied hole
      is lifted with it and sown on, and one in an empty hole ends the turn.]],
    "A player who has no seeds for a round has lost.",
  }
  for i, sentence in ipairs(sowing) do table.insert(rules, 1 + i, sentence) end
  return rules
end
