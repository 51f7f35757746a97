local t = require "tests.rules.support"

describe("Kalah", function()
  it("has OpenSpiel's perft counts", function()
    t.perft("kalah", { 6, 35, 185, 942, 4690, 23233, 114430, 563055, 2763490 })
    t.perft("kalah:empty_capture=on", { 6, 35, 185, 942, 4685, 23169, 113959 })
  end)

  it("passes over the opponent's store", function()
    t.plays("kalah", "1,1,1,1,1,1/1,1,1,1,1,8 0,0 s", "f1", "2,2,2,2,2,2/2,1,1,1,1,0 1,0 n")
  end)

  it("moves again after a last seed in the store", function()
    t.plays("kalah", "1,1,1,1,1,1/0,0,0,3,2,1 0,0 s", "f1", "1,1,1,1,1,1/0,0,0,3,2,0 1,0 s")
  end)

  it("captures the hole opposite an empty one, and the last seed", function()
    t.plays("kalah", "1,0,0,0,0,2/0,0,3,0,0,0 0,0 s", "c1", "1,0,0,0,0,0/0,0,0,1,1,0 3,0 n")
  end)

  it("captures opposite nothing only by option", function()
    t.plays("kalah", "1,0,0,0,0,0/0,0,3,0,0,0 0,0 s", "c1", "1,0,0,0,0,0/0,0,0,1,1,1 0,0 n")
    t.plays("kalah:empty_capture=on", "1,0,0,0,0,0/0,0,3,0,0,0 0,0 s", "c1", "1,0,0,0,0,0/0,0,0,1,1,0 1,0 n")
  end)

  it("collects what is left before naming the winner", function()
    t.plays("kalah", "0,0,0,0,0,5/0,0,0,0,0,1 22,20 s", "f1", "0,0,0,0,0,0/0,0,0,0,0,0 23,25 - result=n")
  end)

  it("fits 256 holes and more than 10,000 seeds", function()
    local state = t.after("kalah:holes=128,seeds=50", "start", "dx1")
    assert.same({ 0, 51, 1 }, { state:seeds "dx1", state:seeds "dx2", state:score "south" })
  end)
end)
