local t = require "tests.rules.support"

local SMALL = "hus:holes=8"

describe("Hus", function()
  it("keeps its perft counts", function()
    t.perft("hus", { 18, 324, 4410, 63003 })
    t.perft(SMALL, { 12, 144, 1244, 11350 })
  end)

  it("starts with the source's 36 stones a side", function()
    local outer = "2,2,2,2,2,2,2,2,2,2,2,2"
    t.plays("hus", "start", "", outer .. "/2,2,2,2,2,2,0,0,0,0,0,0/0,0,0,0,0,0,2,2,2,2,2,2/" .. outer .. " 0,0 s")
  end)

  it("captures the column, and sows it on from the hole that captured", function()
    t.plays(
      SMALL,
      "0,0,3,0,0,0,0,2/0,0,2,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 0,0 s quiet=9",
      "e2",
      "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/1,1,2,1,0,0,0,0/1,1,1,0,0,0,0,0 0,0 n"
    )
  end)

  it("captures an inner hole with nothing behind it, and again with the captured stones", function()
    t.plays(
      SMALL,
      "0,0,0,0,0,0,0,2/0,1,1,0,0,0,0,0/0,1,1,0,2,0,0,0/0,0,0,0,0,0,0,0 0,0 s",
      "e2",
      "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/1,2,2,1,0,0,0,0/0,0,0,0,0,0,0,0 0,0 n"
    )
  end)

  it("sows on if the facing hole is empty, and captures nothing from an empty hole", function()
    t.plays(
      SMALL,
      "0,0,3,0,0,0,0,0/2,0,0,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 0,0 s",
      "e2",
      "0,0,3,0,0,0,0,0/2,0,0,0,0,0,0,0/1,1,0,1,0,0,0,0/0,0,0,0,0,0,0,0 0,0 n quiet=1"
    )
  end)

  it("is lost by a player with only lone stones", function()
    local position = "1,1,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,2,0,0,0/1,0,0,0,0,0,0,0 0,0 s"
    t.refuses(SMALL, position, "a1", "lone")
    assert.equal("south", t.after(SMALL, position, "e2"):winner())
  end)

  it("is drawn at the quiet limit", function()
    assert.equal("draw", t.after("hus:quiet=1", "start", "g2"):winner())
  end)
end)
