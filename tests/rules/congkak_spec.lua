local t = require "tests.rules.support"

local small = "congkak:holes=3,seeds=3"

describe("Congkak", function()
  it("keeps its perft counts", function()
    t.perft("congkak", { 7, 36, 230, 1406, 8293 })
  end)

  it("enters the store on the left from the hole on the right, as in Hellier's opening", function()
    t.plays("congkak", "start", "g1", "7,7,7,7,7,7,7/8,8,8,8,8,8,0 1,0 s")
  end)

  it("sows on from an occupied hole, past the opponent's store, and captures with the last seed", function()
    t.plays("congkak", "start", "f1", "0,8,8,8,8,0,8/8,8,8,8,8,0,8 10,0 n")
  end)

  it("takes the last seed opposite nothing, unless told not to", function()
    t.plays(small, "1,0,0/1,0,1 0,0 s", "c1", "1,0,0/1,0,0 1,0 n")
    t.plays(small .. ",empty_capture=off", "1,0,0/1,0,1 0,0 s", "c1", "1,0,0/1,1,0 0,0 n")
  end)

  it("captures nothing from an empty hole of the opponent", function()
    t.plays(small, "0,0,1/2,1,0 0,0 s", "a1", "1,0,1/0,1,0 1,0 n")
  end)

  it("ends a round on an empty row, burns what the loser cannot fill, and lets the loser begin", function()
    t.plays(small, "0,0,2/1,0,0 10,5 s", "a1", "0,3,3/3,3,3 2,1 n played=1 closed=a2")
  end)

  it("passes over a burnt hole", function()
    t.plays(small, "0,0,3/2,1,0 0,0 s played=1 closed=a2", "a1", "0,1,3/0,1,0 1,0 n played=1 closed=a2")
  end)

  it("reopens a burnt hole that can be filled, and keeps the turn after a drawn round", function()
    t.plays(small, "0,0,2/1,0,0 8,7 s played=1 closed=a2", "a1", "3,3,3/3,3,3 0,0 s played=2")
  end)

  it("is lost by a player who cannot fill a hole", function()
    t.plays(small, "0,0,2/1,0,0 15,0 s", "a1", "0,0,0/0,0,0 16,2 - result=s")
  end)

  it("goes to the larger store after the last round", function()
    t.plays(small, "0,0,2/1,0,0 7,8 s played=9", "a1", "0,0,0/0,0,0 8,10 - played=9 result=n")
  end)
end)
