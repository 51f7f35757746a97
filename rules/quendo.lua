return sower.rules {
  from = "families.edge-chase",
  name = "Quendo",
  people = "Lunda-Quioco",
  region = "Angola",
  source = "After Silva 1995, pp. 106-109, by way of the Digital Ludeme Project.",
  rules = {
    [[Only the holes round the edge of four rows of eight are used, with four seeds in each. Each player starts with an
      equal stretch of them. Your seeds travel counterclockwise as a train, and you own the holes that they are in. Any
      number may play, with one to four seeds in a hole, or on a ring of 10 to 30 holes.]],
    "Lift the hole at the rear of your train, and sow its seeds one to a hole.",
    "Each enemy hole that you sow into is now yours, with its seeds.",
    "If you have only one seed, it leaps over any empty holes into the next enemy hole.",
    "The player who captures all the holes wins. This children's game has no choices.",
  },
}
