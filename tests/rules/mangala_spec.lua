local t = require "tests.rules.support"

describe("Mangala", function()
  it("keeps its perft counts", function()
    t.perft("mangala", { 6, 36, 213, 1233, 6956 })
  end)

  it("leaves one stone behind, and moves again after a last stone in the treasury", function()
    t.plays("mangala", "start", "d1", "4,4,4,4,4,4/4,4,4,1,5,5 1,0 s")
  end)

  it("moves a lone stone on", function()
    t.plays("mangala", "4,4,4,4,4,4/1,1,0,0,0,0 0,0 s", "a1", "4,4,4,4,4,4/0,2,0,0,0,0 0,0 n")
  end)

  it("captures an even number in the opponent's row, and only the last well", function()
    t.plays("mangala", "4,4,4,4,5,1/0,0,0,0,0,4 0,0 s", "f1", "4,4,4,4,0,2/0,0,0,0,0,1 7,0 n")
    t.plays("mangala", "start", "f1", "4,4,4,4,5,5/4,4,4,4,4,1 1,0 n")
  end)

  it("captures opposite an empty well, if there are stones there", function()
    t.plays("mangala", "1,0,3,0,0,0/3,0,0,0,0,0 0,0 s", "a1", "1,0,0,0,0,0/1,1,0,0,0,0 4,0 n")
    t.plays("mangala", "1,0,0,0,0,0/3,0,0,0,0,0 0,0 s", "a1", "1,0,0,0,0,0/1,1,1,0,0,0 0,0 n")
    t.plays("mangala:empty_capture=on", "1,0,0,0,0,0/3,0,0,0,0,0 0,0 s", "a1", "1,0,0,0,0,0/1,1,0,0,0,0 1,0 n")
  end)

  it("gives what is left to the player whose row is empty, whoever emptied it", function()
    t.plays("mangala", "0,0,0,0,0,5/0,0,0,0,0,1 20,22 s", "f1", "0,0,0,0,0,0/0,0,0,0,0,0 26,22 - result=s")
    t.plays("mangala", "0,0,0,0,0,1/4,0,0,0,0,3 20,20 s", "f1", "0,0,0,0,0,0/0,0,0,0,0,0 23,25 - result=n")
  end)
end)
