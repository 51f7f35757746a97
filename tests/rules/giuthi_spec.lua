local t = require "tests.rules.support"

local SMALL = "giuthi:holes=5"

describe("Giuthi", function()
  it("keeps its perft counts", function()
    t.perft("giuthi", { 16, 216, 2528, 27248 })
    t.perft("giuthi:holes=5,seeds=4", { 10, 76, 508, 2982, 16148 })
  end)

  it("opens as the test game of StoneShark's MancalaGames does, with the seats exchanged", function()
    t.plays("giuthi", "start", "b1+", "6,6,6,6,6,6,6,6/0,2,9,9,9,9,9,1 0,0 s quiet=1")
    t.plays("giuthi", "start", "b1+ d1+", "0,7,7,1,9,9,9,9/0,2,9,0,10,0,12,4 8,0 n")
  end)

  it("may not lift a lone seed", function()
    t.refuses(SMALL, "2,0,0,0,0/1,2,0,0,0 0,0 s", "a1+", "lone seed")
  end)

  it("moves again, without capturing, if it never entered the other row", function()
    t.plays(SMALL, "0,0,4,0,0/2,0,0,0,3 0,0 s", "a1+", "0,0,4,0,0/0,1,1,0,3 0,0 s quiet=1")
  end)

  it("turns back, and captures the last seed and a series up to the first gap", function()
    t.plays(SMALL, "4,0,3,2,1/0,0,0,2,0 0,0 s", "d1+", "4,0,0,0,0/0,0,0,0,2 6,0 n")
  end)

  it("passes with no move, and counts the rows when only lone seeds are left", function()
    t.offers(SMALL, "2,0,0,0,0/1,1,0,0,0 0,0 s", "pass")
    t.plays(SMALL, "1,0,0,0,0/1,1,0,0,0 9,9 s", "", "0,0,0,0,0/0,0,0,0,0 11,10 - result=s")
  end)
end)
