local t = require "tests.rules.support"

describe("Omweso", function()
  it("keeps its perft counts", function()
    t.perft("omweso", { 8, 64, 419, 2731, 20115 })
  end)

  it("captures a full column, and sows it from where the lap began", function()
    t.plays(
      "omweso",
      "0,0,3,0,0,0,0,2/0,0,1,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 0,0 s",
      "e2+",
      "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/1,1,3,2,0,0,0,0/0,0,0,0,0,0,0,0 0,0 n"
    )
  end)

  it("sows on if either enemy hole is empty", function()
    t.plays(
      "omweso",
      "0,0,0,0,0,0,0,2/0,0,1,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 0,0 s",
      "e2+",
      "0,0,0,0,0,0,0,2/0,0,1,0,0,0,0,0/1,1,0,1,0,0,0,0/0,0,0,0,0,0,0,0 0,0 n quiet=1"
    )
  end)

  it("goes back only to capture, and only from the four leftmost holes", function()
    local position = "0,0,1,0,0,0,0,2/0,0,1,0,0,0,0,0/0,0,1,0,0,0,0,0/3,2,5,0,0,0,0,0 0,0 s"
    t.offers("omweso", position, "a1+ a1- b1+ c1+")
    t.refuses("omweso", position, "c1-", "four leftmost holes")
  end)

  it("sows what it captured going back the usual way", function()
    t.plays(
      "omweso",
      "0,0,2,0,0,0,0,2/0,0,2,0,0,0,0,0/0,0,1,0,0,0,0,0/3,0,0,0,0,0,0,0 0,0 s",
      "a1-",
      "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/1,1,2,0,0,0,0,0/0,1,1,1,1,0,0,0 0,0 n"
    )
  end)

  it("lets those seeds go back too if they capture", function()
    local position = "0,0,2,2,0,0,0,2/0,0,2,3,0,0,0,0/0,0,1,1,0,0,0,0/3,0,0,0,0,0,0,0 0,0 s"
    local waiting = "0,0,0,2,0,0,0,2/0,0,0,3,0,0,0,0/1,1,2,1,0,0,0,0/0,0,0,0,0,0,0,0 0,0 s waiting=a1 reserve_s=4"
    t.plays("omweso", position, "a1-", waiting)
    t.offers("omweso", waiting, "a1+ a1-")
    t.plays("omweso", waiting, "a1-", "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/2,2,3,2,0,0,0,0/0,1,1,1,1,1,0,0 0,0 n")
  end)

  it("waits in the middle of a relay only if going back would capture", function()
    t.plays(
      "omweso",
      "0,0,1,0,0,0,0,2/0,0,1,0,0,0,0,0/1,0,2,0,0,0,0,0/0,0,0,0,0,0,0,0 0,0 s",
      "c2+",
      "0,0,1,0,0,0,0,2/0,0,1,0,0,0,0,0/0,1,0,0,0,0,0,0/1,1,0,0,0,0,0,0 0,0 n quiet=1"
    )
    t.plays(
      "omweso",
      "0,0,1,0,0,0,0,2/0,0,1,0,0,0,0,0/1,0,0,3,0,0,0,0/0,0,0,0,0,0,0,0 0,0 s",
      "d2+",
      "0,0,1,0,0,0,0,2/0,0,1,0,0,0,0,0/2,1,1,0,0,0,0,0/0,0,0,0,0,0,0,0 0,0 s waiting=a2"
    )
  end)

  it("is won by capturing both ends in one turn", function()
    local position = "1,0,0,5,0,0,0,4/1,0,0,0,0,0,0,5/1,0,0,0,0,0,0,1/0,0,0,0,0,0,2,0 0,0 s"
    assert.equal("south", t.after("omweso", position, "g1+"):winner())
  end)

  it("is lost by a player with only lone seeds", function()
    local position = "1,1,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,2,0,0,0/0,0,0,0,0,0,0,0 0,0 s"
    assert.equal("south", t.after("omweso", position, "e2+"):winner())
  end)

  it("lets South and then North arrange their seeds", function()
    t.plays(
      "omweso:arrange=on",
      "start",
      ("a1 "):rep(30) .. "h2 h2 " .. ("d4 "):rep(32),
      "0,0,0,32,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,2/30,0,0,0,0,0,0,0 0,0 s"
    )
  end)
end)
