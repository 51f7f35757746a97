return {
  { title = "Sowing",
    position = "0,2,0,0,0,2,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,3,0,0 0,0 s",
    task = [[Each number is a hole with that many stones, and a dot is an empty hole. You are South, and own rows 1
      and 2. A move lifts all the stones of one of your holes and sows them: it drops one into each hole that
      follows. Your 3 stones are in column f, row 1, so play f1.]],
    reply = [[The stones fell into g1, h1 and h2. Yours always go round your own two rows: to the right along row 1,
      and back to the left along row 2.]] },

  { title = "Sowing on",
    position = "0,2,0,0,0,2,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,2,0,2,0,0,0,0 0,0 s",
    task = [[If the last stone falls into an empty hole, your turn ends. If that hole is not empty, you lift
      everything in it and sow on. Find the move that goes on in this way.]],
    answers = { "b1" },
    nudge = "That last stone falls into an empty hole. Make it land on your other stones.",
    reply = "The last stone made 3 in d1, and those 3 went on. Each such sowing is called a lap." },

  { title = "Capturing",
    position = "0,2,0,3,0,0,4,0/0,0,0,2,0,0,0,0/0,0,0,0,0,2,0,0/0,2,0,0,0,0,0,0 0,0 s",
    task = [[The aim is to take all of North's stones. If you end in an empty hole of row 2, and North's hole facing it
      in row 3 has stones, you take them and those behind them in row 4. Find the move that captures.]],
    answers = { "f2" },
    nudge = "You need to end in d2, facing North's d3. In row 2, stones travel to the left.",
    reply = "The Pedi call these two captures tlaba and tlola." },

  { title = "One more hole",
    position = "0,2,0,0,0,0,4,0/0,0,0,0,0,0,0,0/0,0,0,1,1,0,0,0/0,2,0,0,0,0,0,0 5,0 s take=1",
    task = [[After a capture you also take any one other hole of North's. That move is x and its name, as in xb4. Take the
      hole with the most stones.]],
    answers = { "xg4" },
    nudge = "Another hole holds more.",
    reply = "The biggest hole is not always the best to take: one that is about to capture you may be better." },

  { title = "The facing hole must have stones",
    position = "0,5,0,0,0,0,2,0/0,0,0,0,0,1,0,0/0,0,0,2,0,0,0,2/0,0,0,0,0,0,0,0 0,0 s",
    task = [[Stones in row 4 are safe while the hole in front of them is empty. One of your two moves captures, and
      the other does not. Find the one that does.]],
    answers = { "h2" },
    nudge = "That ends facing b3, which is empty, so b4 is safe.",
    reply = "Now you could take b4 as your extra hole. Your own row 1 is safe in the same way." },

  { title = "Single stones",
    position = "0,2,0,0,0,0,2,2/0,0,0,2,0,0,0,0/0,0,0,0,1,0,0,0/1,1,0,0,0,1,0,0 0,0 s",
    task = [[You must lift a hole of two or more if you have one. If you have none, move a single stone one step, into
      an empty hole. A single stone can capture too: find the one that does.]],
    answers = { "e2" },
    nudge = "You need to end in d2, facing North's d3.",
    reply = "The stone in a1 could not have moved, because b1 is not empty." },

  { title = "Winning",
    position = "0,0,2,0,0,0,0,0/0,0,1,0,0,0,0,0/0,0,0,0,0,2,0,0/0,2,0,0,0,0,0,3 29,25 s",
    task = "A player who has no stones left has lost. Win in one move. It takes two laps.",
    answers = { "h1" },
    nudge = "You need to end in c2. Try landing on your stones in f2, so that they go further.",
    reply = "North has nothing left." },

  { title = "The first move of a game",
    task = [[A game starts with 2 stones in every hole, so the first moves run for many laps. Sower does the sowing
      for you. Play any marked hole, such as g1.]],
    reply = "You now know Moruba. In a game, `hint` suggests a move, and `watch` replays one lap by lap." },
}
