local t = require "tests.rules.support"

local small = "uthi:holes=4"

describe("Uthi", function()
  it("has the perft counts of an independent implementation", function()
    t.perft("uthi", { 16, 244, 3428, 45492 })
  end)

  it("rule 1: starts with five seeds in each of 4 to 16 holes a row", function()
    t.plays("uthi", "start", "", "5,5,5,5,5,5,5,5/5,5,5,5,5,5,5,5 0,0 s opening=2")
    t.plays(small, "start", "", "5,5,5,5/5,5,5,5 0,0 s opening=2")
    assert.equal(5, t.after("uthi:holes=16", "start"):seeds "p2")
  end)

  it("rule 1: sows nothing into the stores", function()
    t.plays(small, "0,0,0,0/0,0,0,3 0,0 s", "d1+", "0,1,1,1/0,0,0,0 0,0 n quiet=1")
  end)

  it("rule 2: starts a2 short", function()
    t.plays(small .. ",missing=2", "start", "", "3,5,5,5/5,5,5,5 0,0 s opening=2")
  end)

  it("rule 2: skips a2 when all five are missing, and captures nothing from it", function()
    local game = small .. ",missing=5"
    t.plays(game, "start", "a1-", "0,8,7,5/0,5,5,5 0,0 n opening=1 quiet=1")
    t.plays(game, "0,0,0,1/2,0,0,1 0,0 s", "a1-", "0,1,1,1/0,0,0,1 0,0 n quiet=1")
    t.plays(game, "0,0,0,0/7,0,0,0 0,0 s", "a1+", "0,1,1,1/1,1,1,1 0,0 n quiet=1")
  end)

  it("rule 3: opens with three and two, either way, and does not relay", function()
    t.plays(small, "start", "b1+", "5,5,5,5/5,0,8,7 0,0 n opening=1 quiet=1")
    t.plays(small, "start", "b1-", "7,5,5,5/8,0,5,5 0,0 n opening=1 quiet=1")
    t.plays(small, "start", "b1+ b2+", "8,0,5,5/7,0,8,7 0,0 s quiet=2")
  end)

  it("rule 3: captures nothing in an opening", function()
    t.plays(small .. ",invade=off", "5,5,5,5/5,0,0,0 0,0 s opening=2", "a1+", "5,5,5,5/0,3,2,0 0,0 n opening=1 quiet=1")
  end)

  it("rule 3: opens only from an own hole of exactly five", function()
    t.offers(small, "5,5,7,8/5,5,5,0 0,0 n opening=1", "a2+ a2- b2+ b2-")
    t.refuses(small, "5,5,7,8/5,5,5,0 0,0 n opening=1", "d2+", "exactly five (rule 3)")
  end)

  it("rule 3: has no opening with opening=off", function()
    t.plays(small .. ",opening=off", "start", "", "5,5,5,5/5,5,5,5 0,0 s")
  end)

  it("rule 4: sows any own hole, either way", function()
    t.offers(small, "0,0,0,1/0,2,0,1 0,0 s", "b1+ b1- d1+ d1-")
    t.plays(small, "0,0,0,1/0,2,0,0 0,0 s", "b1+", "0,0,0,1/0,0,1,1 0,0 n quiet=1")
    t.plays(small, "0,0,0,1/0,2,0,0 0,0 s", "b1-", "1,0,0,1/1,0,0,0 0,0 n quiet=1")
  end)

  it("rule 4: skips no hole on a full circuit", function()
    t.plays(small, "0,0,0,0/8,0,0,0 0,0 s", "a1+", "0,1,1,1/1,1,1,1 1,0 n")
  end)

  it("rule 5: turns back from an occupied hole, each time", function()
    t.plays(small, "0,0,0,1/1,1,0,0 0,0 s", "a1+", "1,0,0,1/1,0,0,0 0,0 n quiet=1")
    t.plays(small, "2,0,0,1/1,1,0,1 0,0 s", "a1+", "0,0,0,1/2,1,1,1 0,0 n quiet=1")
  end)

  it("rule 6: captures nothing from the opponent's row", function()
    t.plays(small, "0,0,0,0/1,1,3,2 0,0 s", "d1+", "0,0,1,1/1,1,3,0 0,0 n quiet=1")
  end)

  it("rule 6: captures the hole opposite, and leaves the last seed", function()
    t.plays(small, "3,2,4,1/0,1,0,1 0,0 s", "d1+", "3,2,0,0/0,1,1,1 4,0 n")
  end)

  it("rule 7: captures only after invading, unless invade=off", function()
    t.plays(small, "3,3,3,3/1,0,1,0 0,0 s", "a1+", "3,3,3,3/0,1,1,0 0,0 n quiet=1")
    t.plays(small .. ",invade=off", "3,3,3,3/1,0,1,0 0,0 s", "a1+", "3,0,3,3/0,1,1,0 3,0 n")
  end)

  it("rule 7: wants a new invasion in every move", function()
    t.plays(small, "3,0,0,0/0,1,0,1 0,0 s", "d1+ d2+ b1-", "3,0,1,0/1,0,0,0 0,0 n quiet=3")
  end)

  it("rule 7: wants a lap to end in the opponent's row with invade=lap", function()
    t.plays(small .. ",invade=lap", "0,0,0,0/8,0,0,0 0,0 s", "a1+", "1,1,1,1/1,1,1,1 0,0 n quiet=1")
    t.plays(small .. ",invade=lap", "3,2,4,1/0,1,0,1 0,0 s", "d1+", "3,2,0,0/0,1,1,1 4,0 n")
  end)

  it("rule 8: captures along a series, in the way of the last lap and past an empty hole opposite", function()
    t.plays("uthi:holes=6", "5,3,0,4,2,1/1,0,0,0,0,1 0,0 s", "f1+", "5,0,0,0,0,0/1,0,0,0,1,1 9,0 n")
  end)

  it("rule 8: stops a series at the end of the row", function()
    t.plays("uthi:holes=6", "0,0,0,4,0,2/0,0,0,0,0,1 0,0 s", "f1+", "0,0,0,0,0,0/0,0,0,1,1,1 4,0 n")
  end)

  it("rule 8: captures one hole with series=off", function()
    t.plays("uthi:holes=6,series=off", "5,3,0,4,2,1/1,0,0,0,0,1 0,0 s", "f1+", "5,3,0,4,0,0/1,0,0,0,1,1 2,0 n")
  end)

  it("rule 9: has a player with no move pass", function()
    t.offers(small, "1,1,1,0/0,0,0,0 0,0 s", "pass")
    t.plays(small, "1,1,1,0/0,0,0,0 0,0 s", "pass", "1,1,1,0/0,0,0,0 0,0 n quiet=1")
  end)

  it("rule 10: ends below three seeds, which count for nobody", function()
    t.plays(small, "0,0,4,1/0,0,0,1 0,5 s", "d1+", "0,0,0,0/0,0,1,1 4,5 - result=n")
    t.plays(small, "0,0,4,1/0,0,0,1 0,4 s", "d1+", "0,0,0,0/0,0,1,1 4,4 - result=draw")
  end)

  it("rule 10: ends after 50 quiet turns, which a capture starts afresh", function()
    t.plays(small, "1,1,1,0/0,0,0,0 2,1 s quiet=49", "pass", "1,1,1,0/0,0,0,0 2,1 - quiet=50 result=s")
    t.plays(small, "3,2,4,1/0,1,0,1 0,0 s quiet=49", "d1+", "3,2,0,0/0,1,1,1 4,0 n")
  end)

  it("rule 10: counts openings towards quiet=N", function()
    t.plays(small .. ",quiet=2", "start", "b1+ b2+", "8,0,5,5/7,0,8,7 0,0 - quiet=2 result=draw")
  end)
end)
