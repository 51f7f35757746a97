local t = require "tests.rules.support"

local slam = "0,0,0,0,1,1/1,0,0,0,0,2 22,21 s" -- f1 would take all that North has

describe("Oware", function()
  it("has OpenSpiel's perft counts", function()
    t.perft("oware", { 6, 36, 190, 1014, 5219, 27332, 139157 })
  end)

  it("passes over the emptied hole on a full lap", function()
    t.plays("oware", "4,4,4,4,4,4/12,0,0,0,0,0 6,6 s", "a1", "5,5,5,5,5,5/0,2,1,1,1,1 6,6 n")
  end)

  it("captures twos and threes backwards, as far as another number or the end of the row", function()
    t.plays("oware", "9,0,1,2,3,1/0,0,0,0,0,4 0,0 s", "f1", "9,0,0,0,4,2/0,0,0,0,0,0 5,0 n")
    t.plays("oware", "9,0,0,0,1,2/0,0,0,0,3,1 0,0 s", "e1", "9,0,0,0,0,0/0,0,0,0,0,2 5,0 n")
  end)

  it("sows a grand slam but captures nothing", function()
    t.plays("oware", slam, "f1", "0,0,0,0,2,2/1,0,0,0,0,0 22,21 n")
  end)

  it("refuses a grand slam with grand_slam=forbidden, and ends if there is no other move", function()
    t.refuses("oware:grand_slam=forbidden", slam, "f1", "grand slam")
    t.plays(
      "oware:grand_slam=forbidden",
      "0,0,0,0,1,1/0,0,0,0,0,2 22,22 s",
      "",
      "0,0,0,0,0,0/0,0,0,0,0,0 24,24 - result=draw"
    )
  end)

  it("lets a grand slam capture with grand_slam=captures", function()
    t.plays("oware:grand_slam=captures", slam, "f1", "0,0,0,0,0,0/0,0,0,0,0,0 27,21 - result=s")
  end)

  it("must feed an empty row", function()
    t.offers("oware", "0,0,0,0,0,0/1,0,0,0,0,1 23,23 s", "f1")
    t.refuses("oware", "0,0,0,0,0,0/1,0,0,0,0,1 23,23 s", "a1", "you must give them some")
  end)

  it("ends when feeding is impossible", function()
    t.plays("oware", "0,0,0,0,0,0/1,1,0,0,0,0 22,24 s", "", "0,0,0,0,0,0/0,0,0,0,0,0 24,24 - result=draw")
  end)

  it("ends at 25 seeds, and still counts the rows", function()
    t.plays("oware", "9,0,0,0,0,1/4,0,0,0,0,1 23,10 s", "f1", "0,0,0,0,0,0/0,0,0,0,0,0 29,19 - result=s")
  end)

  it("leaves the rows at 25 seeds with sweep=off, but counts them at any other ending", function()
    t.plays("oware:sweep=off", "9,0,0,0,0,1/4,0,0,0,0,1 23,10 s", "f1", "9,0,0,0,0,0/4,0,0,0,0,0 25,10 - result=s")
    t.plays("oware:sweep=off", "0,0,0,0,0,0/1,1,0,0,0,0 22,24 s", "", "0,0,0,0,0,0/0,0,0,0,0,0 24,24 - result=draw")
  end)

  it("plays on through a repetition with an empty row, with repetition=playstrategy", function()
    local start, round = "1,0,0,0,0,1/0,0,0,0,0,0 23,23 n", "a2 a1 f2 b1 e2 c1 d2 d1 c2 e1 b2 f1"
    assert.is_true(t.after("oware", start, round):over())
    t.plays("oware:repetition=playstrategy", start, round, start)
    t.plays("oware:repetition=playstrategy", start, round .. " a2", "0,0,0,0,0,0/0,0,0,0,0,0 24,24 - result=draw")
  end)

  it("ends when a position comes round again", function()
    local state = t.after("oware", "1,0,0,0,0,0/0,0,0,0,0,1 23,23 s", "f1 a2 a1 f2 b1 e2 c1 d2 d1 c2 e1")
    assert.is_false(state:over())
    assert.equal("0,0,0,0,0,0/0,0,0,0,0,0 24,24 - result=draw", tostring(state:play "b2"))
  end)
end)
