local t = require "tests.rules.support"

local small = "pallanguzhi:holes=4"

describe("Pallanguzhi", function()
  it("keeps its perft counts", function()
    t.perft("pallanguzhi", { 7, 39, 150, 474, 1359 })
  end)

  it("sows on from the next cup, until two empty cups follow", function()
    t.plays(small, "0,0,0,1/1,0,1,0 0,0 s", "a1", "0,0,1,0/0,1,0,1 0,0 n quiet=1")
  end)

  it("captures beyond an empty cup, and sows on from the next cup with seeds", function()
    t.plays(small, "0,0,1,0/1,0,0,5 0,0 s", "a1", "0,1,0,0/0,1,0,0 5,0 n")
  end)

  it("gives a pasu to the sower, in the middle of a lap", function()
    t.plays(small, "0,0,0,3/0,0,3,0 0,0 s", "c1", "0,0,1,0/0,0,0,1 4,0 n")
  end)

  it("refills after a round, leaving rubbish holes", function()
    t.plays(small, "0,0,0,0/1,0,0,0 30,17 s began=s", "a1", "0,0,6,6/6,6,6,6 7,5 n began=n played=1 closed=a2,b2")
  end)

  it("passes over rubbish holes", function()
    t.plays(
      small,
      "0,0,1,0/0,0,0,0 0,0 n played=1 closed=a2,b2",
      "c2",
      "0,0,0,0/1,0,0,0 0,0 s played=1 quiet=1 closed=a2,b2"
    )
  end)

  it("has the players take it in turns to begin, and reopens rubbish holes", function()
    t.plays(small, "0,0,0,0/1,0,0,0 23,24 s began=n played=1 closed=a2", "a1", "6,6,6,6/6,6,6,6 0,0 s began=s played=2")
  end)

  it("ends a round in which nothing is being captured", function()
    t.plays(small, "0,1,0,0/1,0,0,0 23,23 s began=s quiet=49", "a1", "6,6,6,6/6,6,6,6 0,0 n began=n played=1")
  end)

  it("ends when the board is cleared and the loser cannot fill a cup", function()
    t.plays(small, "0,0,0,0/1,3,0,2 37,5 s", "a1", "0,0,0,0/0,0,0,0 43,5 - result=s")
  end)
end)
