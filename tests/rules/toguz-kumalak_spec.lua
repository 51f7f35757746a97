local t = require "tests.rules.support"

local small = "toguz-kumalak:holes=4"

describe("Toguz Kumalak", function()
  it("has the published perft counts", function()
    t.perft("toguz-kumalak", { 9, 73, 613, 5199, 43184 })
  end)

  it("leaves one ball behind, and captures an even number", function()
    t.plays("toguz-kumalak", "start", "i1", "9,0,10,10,10,10,10,10,10/9,9,9,9,9,9,9,9,1 10,0 n")
  end)

  it("moves a lone ball on, and captures nothing in the player's own row", function()
    t.plays(small, "5,5,5,5/1,1,0,0 0,0 s", "a1", "5,5,5,5/0,2,0,0 0,0 n quiet=1")
  end)

  it("makes a tuzdyk of three, which takes what either player sows into it", function()
    t.plays(small, "5,5,2,4/5,5,5,3 0,0 s", "d1", "5,5,0,5/5,5,5,1 3,0 n tuzdyk=c2:s")
    t.plays(small, "5,5,0,5/5,5,5,1 3,0 n tuzdyk=c2:s", "d2", "6,6,0,1/0,5,5,1 4,6 s tuzdyk=c2:s")
  end)

  it("allows each player one tuzdyk", function()
    t.plays(small, "5,0,2,4/5,5,5,3 0,0 s tuzdyk=b2:s", "d1", "5,0,3,5/5,5,5,1 0,0 n quiet=1 tuzdyk=b2:s")
  end)

  it("makes no tuzdyk of the ninth hole", function()
    t.plays(
      "toguz-kumalak",
      "2,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,10 0,0 s",
      "i1",
      "3,1,1,1,1,1,1,1,1/0,0,0,0,0,0,0,0,1 0,0 n quiet=1"
    )
  end)

  it("makes no tuzdyk with the number of the opponent's, but may make one facing it", function()
    t.plays(small, "5,5,2,4/5,0,5,3 0,0 s tuzdyk=b1:n", "d1", "5,5,3,5/5,0,5,1 0,0 n quiet=1 tuzdyk=b1:n")
    t.plays(small, "5,5,2,4/5,5,0,3 0,0 s tuzdyk=c1:n", "d1", "5,5,0,5/5,5,0,1 3,0 n tuzdyk=c1:n,c2:s")
  end)

  it("ends in atsyrau only when the player with no balls is to move", function()
    t.plays(small, "0,0,0,4/0,0,0,1 10,10 s", "d1", "0,0,0,5/0,0,0,0 10,10 n quiet=1")
    t.plays(small, "0,0,0,0/3,0,0,0 10,12 s", "a1", "0,0,0,0/0,0,0,0 13,12 - quiet=1 result=s")
  end)

  it("ends at 82 balls, but not at 81", function()
    t.plays(small, "9,0,0,1/0,0,0,1 80,71 s", "d1", "0,0,0,0/0,0,0,0 82,80 - result=s")
    t.plays(small, "9,0,0,1/0,0,0,1 79,72 s", "d1", "9,0,0,0/0,0,0,0 81,72 n")
  end)

  it("leaves the rows at 82 balls with sweep=off, unless the opponent has none", function()
    local unswept = small .. ",sweep=off"
    t.plays(unswept, "9,0,0,1/3,0,0,1 80,68 s", "d1", "9,0,0,0/3,0,0,0 82,68 - result=s")
    t.plays(unswept, "0,0,0,1/3,0,0,1 80,77 s", "d1", "0,0,0,0/0,0,0,0 85,77 - result=s")
  end)

  it("counts a game in which lone balls circle", function()
    t.plays(small, "0,0,0,1/1,0,0,0 80,80 s quiet=199", "a1", "0,0,0,0/0,0,0,0 81,81 - quiet=200 result=draw")
  end)
end)
