-- Four rows. The perft counts are Sower's own, pinned once each game replayed Ludii's play.
local t = require "tests.rules.support"

describe("Bao Ki Arabu (Zanzibar 2)", function()
  local game = "bao-ki-arabu-zanzibar-2:holes=3"

  it("keeps its perft counts", function()
    t.perft("bao-ki-arabu-zanzibar-2", { 16, 240, 2703 })
  end)

  it("relays round the mover's rows, and captures both facing holes", function()
    t.plays(game, "1,0,3/0,0,2/0,0,0/1,1,0 0,0 s", "a1", "1,0,0/0,0,0/0,0,1/0,0,1 5,0 n")
  end)

  it("captures nothing past an empty inner hole, or from the outer row", function()
    t.plays(game, "0,0,3/0,0,0/0,0,0/0,0,1 0,0 s", "c1", "0,0,3/0,0,0/0,0,1/0,0,0 0,0 n quiet=1")
    t.plays(game, "0,3,0/0,2,0/0,0,0/1,0,0 0,0 s", "a1", "0,3,0/0,2,0/0,0,0/0,1,0 0,0 n quiet=1")
  end)

  it("ends when the player to move has no seeds, and counts the sides", function()
    t.plays(game, "0,0,0/0,0,2/0,0,0/0,0,1 3,5 s", "c1", "0,0,0/0,0,0/0,0,0/0,0,0 6,5 - result=s")
  end)
end)

describe("Bao Ki Arabu (Zanzibar 1)", function()
  local game = "bao-ki-arabu-zanzibar-1:holes=3"

  it("keeps its perft counts", function()
    t.perft("bao-ki-arabu-zanzibar-1", { 32, 960 })
  end)

  it("keeps the chosen direction through the relay", function()
    t.offers(game, "0,0,1/0,0,0/0,0,0/0,1,0 0,0 s", "b1+ b1-")
    t.plays(game, "0,0,1/0,0,0/0,0,0/0,1,1 0,0 s", "c1-", "0,0,1/0,0,0/1,0,0/1,0,0 0,0 n quiet=1")
  end)

  it("captures the outer hole past an empty inner one", function()
    t.plays(game, "1,0,3/0,0,0/0,0,0/0,0,1 0,0 s", "c1+", "1,0,0/0,0,0/0,0,1/0,0,0 3,0 n")
  end)
end)

describe("Muvalavala (Luena)", function()
  local game = "muvalavala-luena:holes=3"

  it("keeps its perft counts", function()
    t.perft("muvalavala-luena", { 6, 32, 259, 2120 })
  end)

  it("starts each player's first move in the inner row", function()
    t.refuses(game, "start", "a1", "inner row")
    t.plays(game, "1,0,0/1,0,0/0,1,0/1,0,0 0,0 s opening=2", "b2", "1,0,0/1,0,0/0,0,1/1,0,0 0,0 n opening=1 quiet=1")
    t.offers(game, "1,0,0/1,0,0/0,0,1/1,0,0 0,0 n opening=1", "a3")
    t.offers(game, "1,0,0/1,0,0/0,0,1/1,0,0 0,0 n", "a3 a4")
  end)

  it("sows clockwise, and captures both facing holes", function()
    t.plays(game, "3,0,1/2,0,0/0,0,0/1,0,0 0,0 s", "a1", "0,0,1/0,0,0/1,0,0/0,0,0 5,0 n")
  end)
end)

describe("Nchayo", function()
  it("keeps its perft counts", function()
    t.perft("nchayo", { 10, 90, 482, 2734 })
  end)

  it("is won as soon as the opponent has no seeds", function()
    t.plays("nchayo:holes=3", "0,0,1/0,0,1/0,0,0/0,0,1 0,9 s", "c1", "0,0,0/0,0,0/0,0,1/0,0,0 2,9 - result=s")
  end)

  it("counts the sides alone after 200 quiet turns", function()
    t.plays(
      "nchayo:holes=3",
      "0,0,2/0,0,0/0,0,0/1,0,0 9,0 s quiet=199",
      "a1",
      "0,0,2/0,0,0/0,0,0/0,1,0 9,0 - quiet=200 result=n"
    )
  end)
end)

describe("Tsoro", function()
  local game = "tsoro:holes=3"

  it("keeps its perft counts", function()
    t.perft("tsoro", { 8, 64, 376, 2209 })
  end)

  it("starts with empty inner rows", function()
    t.plays(game, "start", "", "2,2,2/0,0,0/0,0,0/2,2,2 0,0 s")
  end)

  it("lifts a lone seed only when there is nothing else", function()
    t.refuses(game, "1,0,0/0,0,0/0,0,0/1,0,2 0,0 s", "a1", "no hole of two or more")
  end)

  it("moves a lone seed only into an empty hole", function()
    t.offers(game, "1,0,0/0,0,0/0,0,0/1,1,0 0,0 s", "b1")
    t.refuses(game, "1,0,0/0,0,0/0,0,0/1,1,0 0,0 s", "a1", "only into an empty hole")
  end)

  it("captures with a lone seed", function()
    t.plays(game, "1,0,3/0,0,2/0,0,0/0,0,1 0,0 s", "c1", "1,0,0/0,0,0/0,0,1/0,0,0 5,0 n")
  end)
end)

describe("Tsoro (Reentered Captures)", function()
  local game = "tsoro-reentered-captures:holes=3"

  it("keeps its perft counts", function()
    t.perft("tsoro-reentered-captures", { 8, 64, 376, 2209 })
  end)

  it("sows its captures back in, and stops even in an occupied hole", function()
    t.plays(game, "1,0,2/0,0,1/0,0,0/1,0,1 0,0 s", "c1", "1,0,0/0,0,0/1,1,1/2,0,0 0,0 n quiet=1")
  end)

  it("does not capture again with the captured seeds", function()
    t.plays(game, "0,0,0/0,1,1/0,0,0/0,0,1 0,0 s", "c1", "0,0,0/0,1,0/0,1,1/0,0,0 0,0 n quiet=1")
  end)

  it("is won as soon as the opponent has no seeds", function()
    t.plays(game, "0,0,0/0,0,1/0,0,0/0,0,1 0,0 s", "c1", "0,0,0/0,0,0/0,1,1/0,0,0 0,0 - quiet=1 result=s")
  end)
end)
