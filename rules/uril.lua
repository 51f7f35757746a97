local uril = sower.rules {
  from = "families.feeding",
  name = "Uril",
  aliases = { "Ouri" },
  region = "Cabo Verde",
  source = "After Braz Dias and Braz Dias 2020, pp. 9-12, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    [[Lift a hole of your row and sow its seeds counterclockwise, one to a hole. A long lap passes over the hole it came
      from.]],
    [[If the last seed makes 2 or 3 in your opponent's row, capture that hole, and each hole before it for as long as
      they are your opponent's and hold 2 or 3.]],
    "If your opponent's row is empty, you must give them seeds.",
    "The first player to capture more than half the seeds, which is 25, wins.",
    "If the player to move has no move, each player adds their own row, and the larger store wins.",
  },
  readings = {
    "Rule 3: we stop the chain at the end of the opponent's row. It may take all their seeds.",
    "Rule 6 is ours: the source does not say what happens then.",
  },
}

function uril:ending(s)
  if s:score(s.opponent) > self.opt.holes * self.opt.seeds then s:finish "a store holds more than half the seeds" end
end

return uril
