local t = require "tests.rules.support"

local function plays(...)
  t.plays("sulus-aidi", ...)
end

describe("Sulus Aidi", function()
  it("keeps its perft counts", function()
    t.perft("sulus-aidi", { 9, 71, 544, 4107 })
  end)

  it("gives each player a row and the right half of the middle one", function()
    t.offers("sulus-aidi", "start", "a1 b1 c1 d1 e1 f1 d2 e2 f2")
  end)

  it("sows back along the middle row, and on into the opponent's row", function()
    plays("0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,5 0,0 s", "f1", "0,0,0,0,1,1/0,0,0,1,1,1/0,0,0,0,0,0 0,0 n quiet=1")
    plays("5,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0 0,0 n", "a3", "0,0,0,0,0,0/1,1,1,0,0,0/1,1,0,0,0,0 0,0 s quiet=1")
  end)

  it("sows on from a four on the player's own side", function()
    plays("0,0,0,0,0,0/0,0,0,0,0,0/1,3,0,0,0,0 0,0 s", "a1", "0,0,0,0,0,0/0,0,0,0,0,0/0,0,1,1,1,1 0,0 n quiet=1")
  end)

  it("claims a four on the opponent's side", function()
    plays("1,0,0,0,0,3/0,0,0,1,0,0/0,0,0,0,0,0 0,0 s", "d2", "1,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0 4,0 n claimed=f3:s")
  end)

  it("claims nothing in an opening move", function()
    plays(
      "1,0,0,0,0,3/0,0,0,1,0,0/0,0,0,0,0,0 0,0 s opening=2",
      "d2",
      "1,1,1,1,1,0/0,0,0,0,0,0/0,0,0,0,0,0 0,0 n opening=1 quiet=1"
    )
  end)

  it("gives a claimed hole's seeds to its owner, whoever sows them", function()
    plays(
      "0,0,0,0,0,2/0,0,0,0,0,0/0,0,0,0,0,0 4,0 n claimed=e3:s",
      "f3",
      "0,0,0,1,0,0/0,0,0,0,0,0/0,0,0,0,0,0 5,0 s claimed=e3:s"
    )
  end)

  it("has a player with no seeds pass, and ends when neither has any", function()
    t.offers("sulus-aidi", "0,0,0,0,0,1/0,0,0,0,0,0/0,0,0,0,0,0 27,26 s claimed=e3:s", "pass")
    plays(
      "0,0,0,0,0,1/0,0,0,0,0,0/0,0,0,0,0,0 27,26 s claimed=e3:s",
      "pass f3",
      "0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0 28,26 - claimed=e3:s result=s"
    )
  end)
end)
