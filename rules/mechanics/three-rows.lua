-- The board of three rows of six that is used in Ethiopia and Eritrea, where each player has half the middle row.
return {
  BOARD = { rows = 3, columns = 6, tracks = { south = "a1-f1 f2-d2 f3-a3 a2-c2" } },
  HOLES = { default = 6, min = 6, max = 6, about = "holes in each row" },
  SOW = [[Lift one of your holes and sow it, one seed to a hole: left to right along your row, back along your half of
    the middle row, then through your opponent's holes in the order that they sow them, and round again.]],
}
