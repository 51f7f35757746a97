return {
  { title = "Sowing",
    position = "0,4,0,0,2,0,0,0/0,0,0,0,0,3,0,0 0,0 s",
    task = [[Each number is a hole with that many seeds, and a dot is an empty hole. You are South, and own the
      bottom row. A move lifts all the seeds of one of your holes and sows them: it drops one into each hole
      that follows. Your 3 seeds are in column f, row 1, so play f1+.]],
    answers = { "f1+" },
    nudge = "That goes the other way. For now, play f1+, counterclockwise.",
    reply = [[One seed fell into g1, one into h1, and the last went round the corner into North's h2. The two rows
      make a ring, and + sows round it counterclockwise.]] },

  { title = "Either way round",
    position = "0,0,0,4,0,0,2,0/0,0,3,0,0,0,2,0 0,0 s",
    task = [[You choose the direction. Along your row, + sows to the right and - sows to the left. You may lift any
      marked hole. Find the move whose last seed falls into a2, at the top left.]],
    answers = { "c1-" },
    nudge = "Count the holes: c1 is three steps from a2, going left.",
    reply = "The last seed fell into an empty hole, and that ends a turn. The last seed is always the one that matters." },

  { title = "Sowing on",
    position = "0,4,0,0,2,0,0,0/0,0,0,0,0,2,0,2 0,0 s",
    task = [[If the last seed falls into a hole that is not empty, the move goes on: you lift everything in that
      hole and sow it in the opposite direction. Find the move whose last seed lands on your seeds in f1.]],
    answers = { "h1-" },
    nudge = "The 2 seeds in h1 are two steps from f1, going left.",
    reply = [[The last seed made 3 in f1, and those 3 went back the other way. Each such sowing is a lap, and a move
      bounces to and fro until a lap ends in an empty hole. Use `watch` to see it lap by lap.]] },

  { title = "Capturing",
    position = "0,3,0,0,0,0,4,1/0,0,0,0,0,1,0,1 0,0 s",
    task = [[The aim is to capture seeds. To capture, go into North's row, bounce back, and end in an empty hole of
      your own row. You then take the seeds in the hole opposite. Play h1+ to bounce off North's seed in h2.]],
    answers = { "h1+" },
    nudge = "That move never reaches North's row. Play h1+.",
    reply = [[You bounced off h2 and ended in g1, which was empty, so the 4 seeds opposite it went into your store.
      Your store is your score.]] },

  { title = "Invade first",
    position = "0,5,0,0,0,4,0,2/0,0,1,0,0,0,0,1 0,0 s",
    task = [[Both b2 and f2 face empty holes of yours. But a move captures only if it has invaded, which means that
      one of its seeds has fallen into North's row. Find the move that captures.]],
    answers = { "h1+" },
    nudge = "That move stays in your own row. Look for one that reaches North's row and bounces back.",
    reply = "Your seed made 3 in h2, and those 3 came back as far as f1." },

  { title = "A series of empty holes",
    position = "1,2,3,4,0,0,5,0/1,0,0,0,2,0,0,0 0,0 s",
    task = [[If more of your holes lie empty straight after the one where you end, you capture opposite all of
      them. Find the move that captures three holes at once.]],
    answers = { "a1-" },
    nudge = "Invade at the left end of the board, and bounce back into b1.",
    reply = "You ended in b1, and c1 and d1 were empty too. The seeds in e1 stopped the series." },

  { title = "North captures too",
    position = "0,0,3,0,0,0,0,1/1,0,0,0,7,0,0,1 0,0 s",
    task = [[North is ready to bounce off your seed in h1, end in g2, and capture along that empty series as far
      as your heap in e1. Find a move that leaves North nothing to capture.]],
    answers = { "h1-", "h1+" },
    nudge = "North could still capture after that. Spoil the bounce by playing h1 yourself.",
    reply = "The bounce is spoilt, and your heap is safe. Before each move, look at what it leaves open." },

  { title = "Winning",
    position = "0,0,0,0,0,0,6,1/0,0,0,0,0,0,0,1 35,37 s",
    task = [[The game ends when fewer than three seeds are left on the board, or after 50 turns without a capture.
      The larger store wins. You are behind by 35 to 37: win in one move.]],
    answers = { "h1+" },
    nudge = "Bounce off h2, so that you end opposite North's 6 seeds.",
    reply = "Only two seeds are left on the board, and they count for nobody." },

  { title = "The first move of a game",
    task = [[A game starts with 5 seeds in every hole. Each player's first move is special: it lifts a hole of five,
      drops 3 seeds into the next hole and 2 into the one after, and stops. Play any move, such as c1+.]],
    reply = [[Every later move is an ordinary one. You now know all of Uthi. In a game, `hint` suggests a move,
      `preview c1+` shows what a move would do, and `undo` takes one back.]] },
}
