local t = require "tests.rules.support"

describe("Ayoayo", function()
  it("keeps its perft counts", function()
    t.perft("ayoayo", { 6, 28, 132, 624, 2870, 13060 })
    t.perft("ayoayo:last_seed=off", { 6, 28, 130, 604, 2779, 12723 })
  end)

  it("sows on from an occupied hole, and captures with the last seed", function()
    local position = "1,0,0,0,5,0/2,0,1,0,0,0 0,0 s"
    t.plays("ayoayo", position, "a1", "1,0,0,0,0,0/0,1,0,1,0,0 6,0 n")
    t.plays("ayoayo:last_seed=off", position, "a1", "1,0,0,0,0,0/0,1,0,1,1,0 5,0 n")
  end)

  it("captures nothing opposite an empty hole", function()
    t.plays("ayoayo", "1,0,0,0,0,0/2,0,0,0,0,0 0,0 s", "a1", "1,0,0,0,0,0/0,1,1,0,0,0 0,0 n quiet=1")
  end)

  it("passes over the emptied hole", function()
    t.plays("ayoayo", "0,0,0,0,0,1/12,0,0,0,0,0 0,0 s", "a1", "0,0,0,2,0,3/1,0,2,0,2,0 3,0 n")
  end)

  it("passes over the first hole instead, as in Braithwaite's example", function()
    t.plays("ayoayo:skip_first=on", "4,4,4,4,4,4/4,4,4,4,4,4 0,0 s", "a1", "5,5,1,6,6,6/0,6,6,0,1,6 0,0 n quiet=1")
  end)

  it("must feed an empty row", function()
    t.refuses("ayoayo", "0,0,0,0,0,0/1,0,0,0,0,1 0,0 s", "a1", "give your opponent some seeds")
  end)

  it("leaves the rest to a player who cannot feed, or who captures everything", function()
    t.plays("ayoayo", "0,0,0,0,0,0/2,0,0,0,0,0 23,23 s", "", "0,0,0,0,0,0/0,0,0,0,0,0 25,23 - result=s")
    t.plays("ayoayo", "0,2,0,0,0,0/1,0,0,0,0,1 20,24 s", "a1", "0,0,0,0,0,0/0,0,0,0,0,0 24,24 - result=draw")
  end)
end)
