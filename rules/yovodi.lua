local yovodi = sower.rules {
  from = "families.relay",
  name = "Yovodi",
  aliases = { "Dzedodekase" },
  people = "Ewe",
  region = "Togo and Ghana",
  source = "After Schönhärl 1909, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each.",
    "Lift a hole of your row and sow its seeds clockwise, one to a hole. Nothing is sown into the stores.",
    [[If the last seed falls into an occupied hole, lift all its seeds and sow on, until a last seed falls into an
      empty hole.]],
    [[Whoever owns that hole captures the hole opposite, so a move that ends in your opponent's row gives them your
      seeds. The last seed stays.]],
    [[The game ends when the player to move has no move, or after 200 turns in a row without a capture. Each player
      adds the seeds in their row; the larger store wins.]],
  },
  options = { holes = { default = 6, min = 2, max = 64, about = "holes in each row" } },
  board = { way = CW },
}

function yovodi:capture(s, hole)
  s:award(s:opposite(hole), s:owner(hole), "to the owner of the empty hole where the last seed fell")
end

return yovodi
