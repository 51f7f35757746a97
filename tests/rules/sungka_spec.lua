local t = require "tests.rules.support"

local small = "sungka:holes=3,seeds=3"

describe("Sungka", function()
  it("keeps its perft counts", function()
    t.perft("sungka", { 7, 36, 230, 1406, 8295 })
  end)

  it("sows counterclockwise, into the store on the right", function()
    t.plays("sungka", "start", "a1", "7,7,7,7,7,7,7/0,8,8,8,8,8,8 1,0 s")
    t.plays("sungka", "start", "b1", "8,0,8,8,8,8,0/8,0,8,8,8,8,8 10,0 n")
  end)

  it("captures nothing opposite an empty hole", function()
    t.plays(small, "1,0,0/1,0,0 0,0 s", "a1", "1,0,0/0,1,0 0,0 n")
  end)

  it("has a player with an empty row pass", function()
    t.plays(small, "0,0,2/0,0,1 10,5 s", "c1", "0,0,2/0,0,0 11,5 s")
    t.offers(small, "0,0,2/0,0,0 11,5 s", "pass")
  end)

  it("ends a round on an empty board, burns what the loser cannot fill, and lets the winner begin", function()
    t.plays(small, "0,0,0/0,0,1 6,11 s", "c1", "3,3,3/3,3,0 1,2 n played=1 closed=c1")
  end)

  it("can be played as a single round", function()
    t.plays(small .. ",rounds=1", "0,0,0/0,0,1 6,11 s", "c1", "0,0,0/0,0,0 7,11 - result=n")
  end)
end)
