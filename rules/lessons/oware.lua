return {
  { title = "Sowing",
    task = [[Each number is a hole with that many seeds. You are South, and own the bottom row. A move lifts all the
      seeds of one of your holes and sows them: it drops one into each hole that follows. Name a hole by its
      column and row: play d1.]],
    answers = { "d1" },
    nudge = "That is a good move too, but d1 shows more.",
    reply = [[The seeds fell into e1 and f1, and then round the corner into North's f2 and e2. Sowing always goes
      this way round the ring, counterclockwise.]] },

  { title = "Capturing",
    position = "4,0,4,4,1,4/2,0,0,0,3,1 0,0 s",
    task = [[The aim is to capture seeds. If your last seed falls into North's row and makes that hole 2 or 3, you
      capture the hole. Find the move that captures.]],
    answers = { "e1" },
    nudge = "North's e2 holds 1. Count which of your holes has just enough seeds to end there.",
    reply = "Your last seed made 2 in e2, and both seeds went into your store. Your store is your score." },

  { title = "Capturing several holes",
    position = "4,0,4,2,1,2/0,1,0,0,4,1 0,0 s",
    task = [[After a capture, look at the hole before it. If that is North's and now holds 2 or 3, you capture it
      too, and so on backwards. Find the move that captures the most.]],
    answers = { "e1" },
    nudge = "Another move takes three holes. End as far along North's small holes as you can.",
    reply = "You ended in d2, and took e2 and f2 on the way back." },

  { title = "North captures too",
    position = "0,3,0,0,5,0/0,2,0,4,3,0 0,0 s",
    task = [[Your holes of 1 or 2 are in danger in the same way. North's 3 seeds in b2 would end in your b1, and make
      3 there. Find the move that saves those seeds.]],
    answers = { "b1" },
    nudge = "North could still play b2 and capture b1.",
    reply = "An empty hole is safe, and so is one of 3 or more. Before each move, count where North's holes would end." },

  { title = "A long lap",
    position = "4,0,3,0,4,4/12,0,0,1,0,3 0,0 s",
    task = [[A hole of 12 or more goes right round the board. It passes over the hole that it came from, which stays
      empty. Sow your big hole.]],
    answers = { "a1" },
    nudge = "Your big hole is a1.",
    reply = "The twelfth seed skipped a1 and fell into b1. Players build up such a hole to capture on its second round." },

  { title = "Feeding",
    position = "0,0,0,0,0,0/1,0,2,0,3,0 20,22 s",
    task = [[If North's row is empty, you must play a move that puts seeds into it. Only one of your three holes
      reaches that far, so only that one is marked. Play it.]],
    reply = "If no move of yours could reach North's row, the game would end and you would keep the seeds in your own." },

  { title = "The grand slam",
    position = "0,0,0,0,1,1/1,0,0,0,0,2 22,21 s",
    task = [[You may not leave North without seeds. A move that would capture all of them is called a grand slam: it
      is sown, but it captures nothing. Play f1 to see this.]],
    answers = { "f1" },
    nudge = "That move does not reach North's row. Play f1.",
    reply = "Both holes now hold 2, but they are all that North has, so they stay." },

  { title = "Winning",
    position = "3,0,4,0,2,1/1,0,0,0,0,2 21,14 s",
    task = "There are 48 seeds, so a store of 25 wins. You have 21: win in one move.",
    answers = { "f1" },
    nudge = "Look for a move that makes 2 or 3 in both e2 and f2.",
    reply = "You now know Oware. In a game, `hint` suggests a move, and `undo` takes one back." },
}
