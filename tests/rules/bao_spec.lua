local t = require "tests.rules.support"

local EMPTY = "0,0,0,0,0,0,0,0"

-- Numbered diagrams are Nierse's, and problems Mancala World's, as github.com/talvola/abstract_games transcribes them.
local function board(north, south, back)
  return table.concat({ EMPTY, north, south, back or EMPTY }, "/")
end
local function namua(north, south)
  return board(north, south) .. " 0,0 s reserve_s=10 reserve_n=10 nyumba=e2,d3"
end
local function mtaji(north, south, back)
  return board(north, south, back) .. " 0,0 s"
end

local function leaves(position, moves, expected)
  assert.equal(expected, tostring(t.after("bao", position, moves)):match "%S+")
end

describe("Bao la Kiswahili", function()
  it("has the perft counts of an independent program", function()
    t.perft("bao", { 4, 14, 38, 122, 354, 1083 })
  end)

  it("must capture, and chooses the kichwa from a middle hole (diagrams 5, 7 and 8)", function()
    local position = namua("1,0,1,8,3,2,0,0", "0,0,0,0,7,0,0,0")
    leaves(position, "e2-", board("1,0,1,8,0,2,0,0", "1,1,1,0,8,0,0,0"))
    leaves(position, "e2+", board("1,0,1,8,0,2,0,0", "0,0,0,0,8,1,1,1"))
    t.refuses("bao", namua("1,0,1,8,1,2,0,0", "0,0,0,0,7,0,2,1"), "g2+", "must begin with a capture")
  end)

  it("enters seeds captured at a kimbi from that end (diagrams 9, 12 and 13)", function()
    local position = namua("4,3,1,8,0,2,5,6", "1,2,0,0,8,0,3,4")
    t.offers("bao", position, "a2- b2- g2+ h2+")
    leaves(position, "b2-", board("4,0,1,8,0,2,5,6", "2,4,1,0,8,0,3,4"))
    leaves(position, "h2+", board("4,3,1,8,0,2,5,0", "1,2,1,1,9,1,4,6"))
  end)

  it("captures again, and goes on safari (diagrams 14 to 16)", function()
    local position = namua("0,3,4,8,0,2,5,6", "0,2,1,0,8,0,3,4")
    leaves(position, "b2-", board("0,0,0,8,0,2,5,6", "2,5,3,1,8,0,3,4"))
    t.offers("bao", tostring(t.after("bao", position, "h2+")), "stop safari")
    t.plays(
      "bao",
      position,
      "h2+ safari",
      board("0,3,0,8,0,2,5,0", "1,3,3,2,0,2,5,7", "1,1,1,1,1,1,0,0") .. " 0,0 n reserve_s=9 reserve_n=10 nyumba=d3"
    )
  end)

  it("sows on into the back row, and ruins a captured nyumba (diagrams 17 and 18)", function()
    t.plays(
      "bao",
      board("1,0,0,7,0,0,0,2", "0,2,3,2,0,2,5,0") .. " 0,0 s reserve_s=1 reserve_n=1 nyumba=d3",
      "d2-",
      board("1,0,0,0,0,0,0,2", "1,3,4,4,1,3,0,1", "0,0,0,1,1,1,1,1") .. " 0,0 n reserve_n=1"
    )
  end)

  it("may stop in the nyumba (diagram 19)", function()
    t.plays(
      "bao",
      namua("0,1,2,10,4,4,0,0", "2,1,0,0,12,0,0,0"),
      "e2+ stop",
      board("0,1,2,10,0,4,0,0", "2,1,0,0,14,1,1,1") .. " 0,0 n reserve_s=9 reserve_n=10 nyumba=e2,d3"
    )
  end)

  it("must go on safari in mtaji", function()
    t.plays(
      "bao",
      mtaji("0,0,5,0,0,2,0,0", "2,0,1,0,6,0,0,0") .. " nyumba=e2",
      "a2-",
      board("0,0,0,0,0,2,0,0", "1,2,3,1,0,1,1,1", "0,0,0,0,1,1,1,1") .. " 0,0 n"
    )
  end)

  it("sows two seeds from a nyumba that is alone, and otherwise leaves it be (diagram 22)", function()
    leaves(namua("0,1,2,9,0,2,0,0", "0,0,0,0,9,0,0,0"), "e2-", board("0,1,2,9,0,2,0,0", "0,0,0,0,8,1,1,0"))
    t.refuses("bao", "start", "e2+", "only if the rest of the front row is empty")
  end)

  it("stops a takasa in the nyumba", function()
    leaves(namua("0,0,0,6,0,0,0,0", "0,0,1,0,6,0,0,0"), "c2-", board("0,0,0,6,0,0,0,0", "0,0,0,1,7,0,0,0"))
  end)

  it("captures from either row in mtaji (diagram 23)", function()
    local position = mtaji("0,0,0,0,5,6,0,0", "0,3,0,0,4,1,0,0", "0,9,0,0,0,0,0,0")
    t.offers("bao", position, "b1+ b2-")
    leaves(position, "b1+", board("0,0,0,0,5,0,0,0", "0,3,1,1,5,3,2,2", "0,0,1,1,1,1,1,1"))
  end)

  it("captures nothing with a first lap of 16 or more", function()
    t.offers("bao", mtaji("3,0,2,0,0,0,0,0", "2,17,1,0,0,0,0,0"), "a2-")
  end)

  it("restricts where a takasa starts", function()
    local north = "0,0,0,0,0,0,0,3"
    t.offers("bao", mtaji(north, "1,2,0,0,0,0,0,0") .. " reserve_s=5", "b2+ b2-")
    t.offers("bao", mtaji(north, "1,0,0,1,0,0,0,0") .. " reserve_s=5", "a2+ a2- d2+ d2-")
    t.offers("bao", mtaji(north, "1,1,0,0,0,0,0,0", "0,5,0,0,0,0,0,0"), "b1+ b1-")
    t.offers("bao", mtaji(north, "3,0,0,0,0,0,0,0", "0,0,4,0,0,0,0,0"), "a2-")
  end)

  it("holds the one threatened hole by takasia", function()
    local before = "0,1,2,1,4,8,2,2/10,0,0,10,2,1,0,1/0,2,0,0,0,0,2,0/0,0,2,2,0,2,6,4 0,0 s"
    local held = "0,1,2,1,4,8,2,2/10,0,0,10,2,1,0,1/0,2,0,0,1,1,0,0/0,0,2,2,0,2,6,4 0,0 n quiet=1"
    t.plays("bao", before, "g2+", held .. " takasia=e3")
    t.plays("bao:takasia=off", before, "g2+", held)
    t.refuses("bao", held .. " takasia=e3", "e3+", "takasia")
    local reply = t.after("bao", before, "g2+ a3+")
    assert.same({ 5, "south" }, { reply:seeds "e3", reply:turn() })
  end)

  it("spares the only front hole of two or more from takasia", function()
    local state = t.after("bao", mtaji("0,0,1,0,0,0,2,0", "0,0,3,2,0,0,1,0"), "c2-")
    assert.same({ "g3+", "g3-" }, state:moves())
  end)

  it("ends in hamna as problems 1 and 2 do", function()
    local first = "2,2,4,6,0,0,3,4/3,0,3,0,0,5,1,0/2,0,1,2,0,1,1,1/1,2,4,5,3,3,3,2 0,0 s"
    local second = "1,1,2,2,3,3,0,0/1,2,2,0,12,0,2,0/2,3,2,4,2,0,3,0/8,0,1,5,2,1,0,0 0,0 n"
    assert.equal("south", t.after("bao", first, "b1-"):winner())
    assert.same({ "d1+" }, t.after("bao", second, "e3+ d2+ f4-"):moves())
    assert.equal("north", t.after("bao", second, "e3+ d2+ f4- d1+ g4-"):winner())
  end)

  it("is lost by a player with only lone seeds", function()
    assert.equal("south", t.after("bao", mtaji("1,0,0,0,0,0,0,1", "0,3,0,0,0,0,0,0"), "b2-"):winner())
  end)

  it("reaches de Voogt's never-ending move from the start (problem 3)", function()
    local game = "f2+ c3+ d2+ c3+ e2- f3+ h2+ safari a3+ d2+ e3- h2+ b3+ a2- e3+ f2+ e3- b2- e3- d2- e3- g2+ e3-"
    leaves("start", game, board("0,0,0,0,9,0,0,1", "1,6,3,1,0,5,4,0", "2,1,0,5,0,3,0,1"))
    assert.equal("draw", t.after("bao", "start", game .. " c2+"):winner())
  end)
end)
