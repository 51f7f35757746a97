-- Readings that games of several families share.
return {
  AGREED = [[The source lets the players agree to end a game that goes round in a loop. The option `quiet` stands for
    that.]],
  ENDLESS = "A move whose sowing would never end may not be played.",
  RACE = "Players make their first move at the same time, as a race. Here South makes that move and then North.",
  REFILL = [[The source does not say which holes are refilled, or who begins the next round. Here the players take
    turns to choose a hole, and then the turns go on in order.]],
}
