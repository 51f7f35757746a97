-- Two rows, with relay. The perft counts are Sower's own, pinned once each game replayed Ludii's play.
local t = require "tests.rules.support"

describe("French Wari", function()
  it("keeps its perft counts", function()
    t.perft("french-wari", { 6, 28, 131, 616, 2810 })
  end)

  it("sows on from an occupied hole, and captures opposite the empty one", function()
    t.plays("french-wari", "1,0,0,5,0,0/1,1,0,0,0,0 0,0 s", "a1", "1,0,0,0,0,0/0,0,1,1,0,0 5,0 n")
  end)

  it("captures the mover's own hole from the opponent's row", function()
    t.plays("french-wari", "0,0,0,0,0,0/0,0,0,0,2,3 0,0 s", "e1", "0,0,0,0,0,1/0,0,0,0,0,0 4,0 n")
  end)

  it("ends when the player to move has no seeds, and counts the rows", function()
    t.plays("french-wari", "0,2,0,0,0,0/1,0,0,0,0,3 0,5 s", "a1", "0,0,0,0,0,0/0,0,0,0,0,0 6,5 - result=s")
  end)
end)

describe("Yovodi", function()
  it("keeps its perft counts", function()
    t.perft("yovodi", { 6, 28, 131, 616, 2810 })
  end)

  it("sows clockwise, and captures from the mover's row", function()
    t.plays("yovodi", "3,0,0,0,0,1/0,1,0,0,0,0 0,0 s", "b1", "0,0,0,0,0,1/1,0,0,0,0,0 3,0 n")
  end)

  it("gives the capture to the opponent in their row", function()
    t.plays("yovodi", "0,0,0,0,0,0/3,2,0,0,0,0 0,0 s", "b1", "1,0,0,0,0,0/0,0,0,0,0,0 0,4 n")
  end)
end)

describe("En Gehe", function()
  it("keeps its perft counts", function()
    t.perft("en-gehe", { 40, 1255 })
  end)

  it("captures the hole opposite and the last seed", function()
    t.plays("en-gehe:holes=4", "1,3,0,0/1,0,0,0 0,0 s", "a1", "1,0,0,0/0,0,0,0 4,0 n")
  end)

  it("captures nothing opposite an empty hole, or from the opponent's row", function()
    t.plays("en-gehe:holes=4", "1,0,0,0/1,0,0,0 0,0 s", "a1", "1,0,0,0/0,1,0,0 0,0 n quiet=1")
    t.plays("en-gehe:holes=4", "0,0,0,0/0,0,2,1 0,0 s", "c1", "0,0,0,1/0,0,0,2 0,0 n quiet=1")
  end)
end)

describe("Altiev", function()
  it("keeps its perft counts", function()
    t.perft("altiev", { 6, 27, 124, 573 })
  end)

  it("captures opposite an empty hole of the mover's, and leaves the last seed", function()
    t.plays("altiev", "1,3,0,0,0,0/1,0,0,0,0,0 0,0 s", "a1", "1,0,0,0,0,0/0,1,0,0,0,0 3,0 n")
  end)

  it("is won by emptying the opponent's row, whatever the stores", function()
    t.plays("altiev", "0,3,0,0,0,0/1,0,0,0,0,0 0,9 s", "a1", "0,0,0,0,0,0/0,1,0,0,0,0 3,9 - result=s")
  end)

  it("is lost in mid-relay by emptying one's own row", function()
    t.plays("altiev", "0,0,0,0,0,7/0,0,0,0,0,1 9,0 s", "f1", "0,0,0,0,0,8/0,0,0,0,0,0 9,0 - result=n")
  end)

  it("counts the rows alone after 200 quiet turns", function()
    t.plays(
      "altiev",
      "1,0,0,0,0,0/1,0,0,0,0,1 0,9 s quiet=199",
      "a1",
      "1,0,0,0,0,0/0,1,0,0,0,1 0,9 - quiet=200 result=s"
    )
    t.plays(
      "altiev",
      "1,0,0,0,0,0/1,0,0,0,0,0 0,9 s quiet=199",
      "a1",
      "1,0,0,0,0,0/0,1,0,0,0,0 0,9 - quiet=200 result=draw"
    )
  end)
end)

describe("Chungcajon", function()
  it("keeps its perft counts", function()
    t.perft("chungcajon", { 7, 43, 271, 1767 })
  end)

  it("relays clockwise, and ends the turn in the store", function()
    t.plays("chungcajon:holes=3", "0,0,1/0,1,1 5,0 s", "c1", "0,0,1/1,0,0 6,0 n")
  end)

  it("passes over the opponent's store", function()
    t.plays("chungcajon:holes=3", "0,0,0/5,0,0 0,0 s", "a1", "1,1,1/0,0,1 1,0 n")
  end)

  it("passes with an empty row, and ends with an empty board", function()
    t.plays("chungcajon:holes=3", "0,0,0/1,0,0 2,2 n", "pass a1", "0,0,0/0,0,0 3,2 - result=s")
  end)
end)

describe("Chongka'", function()
  it("keeps its perft counts", function()
    t.perft("chongka", { 7, 37, 227, 1369 })
  end)

  it("captures opposite an empty hole of the mover's, and leaves the last seed", function()
    t.plays("chongka:holes=3", "0,0,0/5,0,0 0,0 s", "a1", "1,1,0/0,0,1 2,0 n")
  end)

  it("captures nothing from the store or the opponent's row", function()
    t.plays("chongka:holes=3", "1,1,1/1,1,0 0,0 s", "a1", "1,1,1/0,1,0 1,0 n")
    t.plays("chongka:holes=3", "0,0,0/2,3,0 0,0 s", "b1", "1,0,0/3,0,0 1,0 n")
  end)
end)

describe("Gamacha (Nobility)", function()
  local game = "gamacha-nobility"

  it("keeps its perft counts", function()
    t.perft(game, { 6, 31, 153, 770, 3611 })
  end)

  it("captures only a lone seed", function()
    t.plays(game, "1,1,0,0,0,0/1,0,0,0,0,0 0,0 s", "a1", "1,0,0,0,0,0/0,1,0,0,0,0 1,0 n")
    t.plays(game, "1,2,0,0,0,0/1,0,0,0,0,0 0,0 s", "a1", "1,2,0,0,0,0/0,1,0,0,0,0 0,0 n quiet=1")
  end)

  it("claims a hole made 4 in the opponent's row, but sows on from its own", function()
    t.plays(game, "1,0,0,0,0,3/0,0,0,0,0,1 0,0 s", "f1", "1,0,0,0,0,4/0,0,0,0,0,0 0,0 n quiet=1 claimed=f2:s")
    t.plays(game, "1,0,0,0,0,0/1,3,0,0,0,0 0,0 s", "a1", "1,0,0,0,0,0/0,0,1,1,1,1 0,0 n quiet=1")
  end)

  it("never lifts a claimed hole", function()
    t.refuses(game, "1,0,0,0,0,4/1,0,0,0,0,0 0,0 n claimed=f2:s", "f2", "never lifted")
    t.offers(game, "0,0,0,0,0,4/1,0,0,0,0,0 0,0 n claimed=f2:s", "pass")
  end)

  it("ends when only claimed holes hold seeds, and counts them with the stores", function()
    t.plays(
      game,
      "0,0,0,0,0,4/0,0,0,0,0,1 0,4 s claimed=f2:s",
      "f1",
      "0,0,0,0,0,5/0,0,0,0,0,0 0,4 - quiet=1 claimed=f2:s result=s"
    )
    t.plays(
      game,
      "0,0,0,0,0,4/0,0,0,0,0,1 0,5 s claimed=f2:s",
      "f1",
      "0,0,0,0,0,5/0,0,0,0,0,0 0,5 - quiet=1 claimed=f2:s result=draw"
    )
  end)
end)

describe("Leyla Gobale (Somaliland)", function()
  local game = "leyla-gobale-somaliland"

  it("keeps its perft counts", function()
    t.perft(game, { 1, 4, 20, 92, 413 })
  end)

  it("opens from the rightmost hole", function()
    t.offers(game, "start", "f1")
    t.refuses(game, "start", "a1", "rightmost hole")
  end)

  it("sows clockwise, and captures the hole opposite", function()
    t.plays(game, "4,0,0,0,0,1/0,1,0,0,0,0 0,0 s", "b1", "0,0,0,0,0,1/1,0,0,0,0,0 4,0 n")
  end)

  it("shares out a hole of 3, and claims both holes", function()
    t.plays(game, "3,0,0,0,0,1/0,1,0,0,0,1 0,0 s", "b1", "2,0,0,0,0,1/2,0,0,0,0,1 0,0 n quiet=1 claimed=a1:s,a2:s")
  end)

  it("ends the turn in a claimed hole", function()
    t.plays(
      game,
      "2,0,0,0,0,1/2,1,0,0,0,1 0,0 s claimed=a1:s,a2:s",
      "b1",
      "2,0,0,0,0,1/3,0,0,0,0,1 0,0 n quiet=1 claimed=a1:s,a2:s"
    )
  end)

  it("clears the board once either row has nothing to lift", function()
    t.plays(
      game,
      "2,0,0,0,0,3/2,1,0,0,0,0 0,1 s claimed=a1:s,a2:s",
      "b1",
      "0,0,0,0,0,0/0,0,0,0,0,0 5,4 - quiet=1 claimed=a1:s,a2:s result=s"
    )
  end)
end)
