-- Two rows and one lap a move. The perft counts are Sower's own, pinned once each game replayed Ludii's play.
local t = require "tests.rules.support"

describe("Mankala", function()
  it("keeps its perft counts", function()
    t.perft("mankala", { 6, 36, 206, 1166, 6599 })
  end)

  it("captures a chain of 2, 4 and 6 across both rows", function()
    t.plays("mankala", "1,0,0,0,3,1/0,0,0,4,0,5 0,0 s", "d1", "1,0,0,0,0,0/0,0,0,0,1,0 12,0 n")
  end)

  it("stops the chain short of the lifted hole", function()
    t.plays("mankala", "1,1,1,1,1,1/25,1,1,1,1,1 0,0 s", "a1", "3,3,3,3,3,3/2,0,3,3,3,3 4,0 n")
  end)

  it("starts the chain at the lifted hole if the last seed fell there", function()
    t.plays("mankala", "2,1,1,1,24,4/3,1,0,0,2,1 16,16 n", "e2", "4,3,3,3,0,0/5,3,2,2,4,3 16,24 s")
  end)

  it("passes with an empty row", function()
    t.offers("mankala", "0,0,0,0,0,0/1,0,0,0,0,0 0,0 n", "pass")
  end)

  it("ends when the board is empty", function()
    t.plays("mankala", "0,0,0,0,0,0/1,1,0,0,0,0 3,4 s", "a1", "0,0,0,0,0,0/0,0,0,0,0,0 5,4 - result=s")
  end)

  it("counts the stores alone after 200 quiet turns", function()
    t.plays(
      "mankala",
      "1,0,0,0,0,0/5,0,0,0,0,1 3,4 s quiet=199",
      "f1",
      "1,0,0,0,0,1/5,0,0,0,0,0 3,4 - quiet=200 result=n"
    )
  end)
end)

describe("Das Bohnenspiel", function()
  it("keeps its perft counts", function()
    t.perft("das-bohnenspiel", { 6, 36, 206, 1166, 6599 })
  end)

  it("ends when the player to move has no seeds, and counts the rows", function()
    t.plays("das-bohnenspiel", "0,0,0,0,0,0/1,1,0,0,0,3 0,4 s", "a1", "0,0,0,0,0,0/0,0,0,0,0,0 5,4 - result=s")
  end)

  it("plays on when the mover empties their own row", function()
    t.plays("das-bohnenspiel", "0,0,0,0,0,0/0,0,0,0,0,1 0,0 s", "f1", "0,0,0,0,0,1/0,0,0,0,0,0 0,0 n quiet=1")
  end)
end)

describe("Mangala (Turkey)", function()
  it("keeps its perft counts", function()
    t.perft("mangala-turkey", { 7, 49, 304, 1903 })
  end)

  it("captures a chain of 1 and 3", function()
    t.plays("mangala-turkey", "1,0,0,0,0,0,0/3,1,2,0,0,0,0 0,0 s", "a1", "1,0,0,0,0,0,0/0,2,0,0,0,0,0 4,0 n")
  end)
end)

describe("Vai Lung Thlan", function()
  it("keeps its perft counts", function()
    t.perft("vai-lung-thlan", { 6, 36, 190, 1015, 5454 })
  end)

  it("sows clockwise and captures a chain of lone seeds", function()
    t.plays("vai-lung-thlan", "0,0,0,0,0,2/0,1,3,0,0,0 0,0 s", "c1", "0,0,0,0,0,2/0,2,0,0,0,0 2,0 n")
  end)

  it("counts what is left for nobody", function()
    t.plays("vai-lung-thlan", "0,0,0,0,0,0/0,1,0,0,0,9 0,4 s", "b1", "0,0,0,0,0,0/0,0,0,0,0,9 1,4 - result=n")
  end)
end)

describe("Ntyenge", function()
  it("keeps its perft counts", function()
    t.perft("ntyenge", { 8, 64, 458, 3295 })
  end)

  it("captures a last hole of 2 or 4, with no chain", function()
    t.plays("ntyenge:holes=4", "1,0,0,0/2,1,3,0 0,0 s", "a1", "1,0,0,0/0,2,0,0 4,0 n")
    t.plays("ntyenge:holes=4", "1,0,0,1/0,0,0,1 0,0 s", "d1", "1,0,0,0/0,0,0,0 2,0 n")
    t.plays("ntyenge:holes=4", "1,0,0,5/0,0,0,1 0,0 s", "d1", "1,0,0,6/0,0,0,0 0,0 n quiet=1")
  end)
end)

describe("Um el-Bil", function()
  it("keeps its perft counts", function()
    t.perft("um-el-bil", { 1, 6, 30, 153, 780, 3803 })
  end)

  it("opens from the rightmost hole", function()
    t.refuses("um-el-bil", "start", "a1", "rightmost hole")
    t.plays("um-el-bil", "start", "f1", "4,4,5,5,5,5/4,4,4,4,4,0 0,0 n quiet=1")
  end)

  it("captures a last seed in an empty hole, with no chain", function()
    t.plays("um-el-bil", "1,0,0,0,0,0/0,0,0,0,2,0 0,0 s", "e1", "1,0,0,0,0,0/0,0,0,0,0,1 1,0 n")
  end)
end)

describe("Halusa", function()
  it("keeps its perft counts", function()
    t.perft("halusa", { 6, 36, 206, 1166, 6615 })
  end)

  it("captures a chain of even holes in the mover's row only", function()
    t.plays("halusa", "1,0,0,0,0,0/3,2,7,1,0,0 0,0 s", "a1", "1,0,0,0,0,0/0,3,0,0,0,0 10,0 n")
    t.plays("halusa", "0,0,0,0,0,1/0,0,0,0,2,1 0,0 s", "e1", "0,0,0,0,0,2/0,0,0,0,0,2 0,0 n quiet=1")
  end)

  it("must feed an empty row", function()
    t.refuses("halusa", "0,0,0,0,0,0/1,0,0,0,0,1 0,0 s", "a1", "must give them some")
  end)

  it("ends when an empty row cannot be fed", function()
    t.plays("halusa", "0,0,0,0,0,0/2,0,0,0,0,0 3,4 s", "", "0,0,0,0,0,0/0,0,0,0,0,0 5,4 - result=s")
  end)
end)

describe("Shono", function()
  it("keeps its perft counts", function()
    t.perft("shono", { 6, 36, 195, 1090, 5841 })
  end)

  it("passes over the lifted hole", function()
    t.plays("shono", "4,4,4,4,4,4/12,0,0,0,0,0 0,0 s", "a1", "5,5,5,5,5,5/0,2,1,1,1,1 0,0 n quiet=1")
  end)

  it("captures a chain of 2 and 3 in the opponent's row only", function()
    t.plays("shono", "1,0,0,0,2,1/0,0,0,0,3,1 0,0 s", "e1", "1,0,0,0,0,0/0,0,0,0,0,2 5,0 n")
  end)

  it("may capture the whole row, which ends the game", function()
    t.plays("shono", "0,0,0,0,2,1/0,0,0,0,3,1 0,6 s", "e1", "0,0,0,0,0,0/0,0,0,0,0,0 7,6 - result=s")
  end)
end)

describe("Kapana Bona", function()
  it("keeps its perft counts", function()
    t.perft("kapana-bona", { 6, 30, 138, 546, 1980 })
  end)

  it("starts from either row", function()
    t.offers("kapana-bona", "3,0,0/0,1,0 0,0 s", "b1 a2")
  end)

  it("drops the first seed back, and captures every 2, 4 and 6 on the board", function()
    t.plays("kapana-bona", "5,6,0/3,1,2 0,0 s", "a1", "5,0,0/1,0,3 8,0 n")
  end)

  it("changes nothing by lifting a lone seed", function()
    t.plays("kapana-bona", "3,0,0/0,1,0 0,0 s", "b1", "3,0,0/0,1,0 0,0 n quiet=1")
  end)

  it("ends when no hole holds more than one", function()
    t.plays("kapana-bona", "0,0,0/3,1,0 0,3 s", "a1", "0,0,0/1,0,1 2,3 - result=n")
  end)
end)

describe("Um el-Bagara", function()
  it("keeps its perft counts", function()
    t.perft("um-el-bagara", { 6, 36, 168, 784, 3664 })
  end)

  it("sows away from the middle hole, which goes either way", function()
    t.offers("um-el-bagara", "start", "a1- b1- c1+ c1- d1+ e1+")
    t.offers("um-el-bagara", "5,5,5,5,5/5,5,5,5,5 0,0 n", "a2+ b2+ c2+ c2- d2- e2-")
    t.refuses("um-el-bagara", "start", "a1+", "left of the middle sow clockwise")
  end)

  it("lifts no lone seed", function()
    t.refuses("um-el-bagara", "2,0,0,0,0/1,2,0,0,0 0,0 s", "a1-", "lone seed")
    t.offers("um-el-bagara", "2,0,0,0,0/1,1,0,0,0 0,0 s", "pass")
  end)

  it("captures a chain of 2 and 4 in the opponent's row, back along a clockwise lap", function()
    t.plays("um-el-bagara", "1,3,0,0,2/1,3,0,0,0 0,0 s", "b1-", "0,0,0,0,2/2,0,0,0,0 6,0 n")
  end)

  it("ends when neither player can move, and counts the rows", function()
    t.plays("um-el-bagara", "0,1,0,0,1/2,0,1,1,1 0,2 s", "a1-", "0,0,0,0,0/0,0,0,0,0 5,4 - result=s")
  end)
end)

describe("Um el-Tuweisat", function()
  it("keeps its perft counts", function()
    t.perft("um-el-tuweisat", { 4, 16, 40, 100, 260, 710, 1816 })
  end)

  it("sows away from the middle hole", function()
    t.offers("um-el-tuweisat", "start", "a1- b1+ b1- c1+")
  end)

  it("captures a chain of 2, but not 4", function()
    t.plays("um-el-tuweisat", "1,1,3/0,0,3 0,0 s", "c1+", "0,0,4/0,0,0 4,0 n")
  end)
end)

describe("Waurie", function()
  it("keeps its perft counts", function()
    t.perft("waurie", { 6, 35, 185, 949, 4782 })
  end)

  it("moves again after a last seed in the store", function()
    t.plays("waurie", "start", "c1", "4,4,4,4,4,4/4,4,0,5,5,5 1,0 s")
  end)

  it("never captures", function()
    t.plays("waurie", "0,3,0,0,0,0/1,0,0,0,0,0 0,0 s", "a1", "0,3,0,0,0,0/0,1,0,0,0,0 0,0 n")
  end)

  it("is won by emptying one's own row, whatever the stores", function()
    t.plays("waurie", "3,0,0,0,0,0/0,0,0,0,0,2 0,9 s", "f1", "3,0,0,0,0,1/0,0,0,0,0,0 1,9 - result=s")
    t.plays("waurie", "3,0,0,0,0,0/0,0,0,0,0,1 0,9 s", "f1", "3,0,0,0,0,0/0,0,0,0,0,0 1,9 - result=s")
  end)
end)
