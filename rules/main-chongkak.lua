local chongkak = sower.rules {
  from = "families.store-relay",
  name = "Main Chongkak",
  region = "Malaysia",
  source = "After Skeat 1900, pp. 485-486, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has a row of six holes and the store on their left. Each hole starts with as many seeds as there
      are holes in a row. Boards have up to nine: for seven, use holes=7,seeds=7.]],
    "Lift a hole of your row and sow it clockwise. Sow into your store, but not your opponent's.",
    "If the last seed falls into your store, move again. If it falls into an occupied hole, lift that and sow on.",
    "If it falls into an empty hole, your turn ends. If that hole is yours, capture the hole opposite.",
    "A round ends when either row is empty, and the other player takes the seeds in their own row.",
    [[Each player then refills their row from the right, as at the start, and keeps the rest in their store. A hole
      that cannot be filled is out of play for the round.]],
    "A player who cannot fill a hole has lost.",
  },
  readings = {
    "Rule 2: the source says only that the stores are sown into.",
    "Rule 6: whoever was next to move begins the round.",
  },
  options = { holes = 6, seeds = 6 },
  board = { way = CW },
}

chongkak.round_is_over = chongkak.either_is_out
chongkak.next_hole = chongkak.from_the_right

return chongkak
