local qelat = sower.rules {
  from = "families.claimed-holes",
  name = "Qelat",
  aliases = { "Magazeb" },
  region = "Western Eritrea",
  source = "After Pankhurst 1971, pp. 167-168, by way of the Digital Ludeme Project.",
  rules = {
    "Each player starts with a row of six holes, with four seeds in each.",
    [[Lift one of your holes and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty one, your turn ends.]],
    [[If it makes four in a hole of your opponent's, you claim that hole and your turn ends. A claimed hole is never
      lifted, and stays claimed even when it is empty.]],
    [[If your last seed falls into a hole that your opponent has claimed, capture one seed from it and move again.
      If it falls into one that you have claimed, your turn ends.]],
    [[A player with no move passes. The round ends when neither has one, and each takes the seeds in the holes that
      they claimed.]],
    [[For the next round you own as many holes as you can fill with four seeds. Three odd seeds win the last hole.
      If each player has two, they draw lots for it.]],
    "A player who is left with no hole has lost.",
  },
  readings = { "Rule 5: the source does not say who takes the seeds in a claimed hole." },
  board = { lots = { long = 1, short = 1 } },
}

function qelat:raid(s, hole)
  if s.claimed[hole] == s.mover then return end
  s:move(hole, s:store(), 1, "captured from the opponent's claimed hole")
  s:again "the last seed fell into the opponent's claimed hole"
end

return qelat
