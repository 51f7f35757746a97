local t = require "tests.rules.support"

local small = "moruba:holes=4"
local capturing = "1,0,2,4/0,0,0,3/0,0,0,0/0,0,2,0 0,0 s" -- c1 ends in d2

describe("Moruba", function()
  it("has the perft counts of an independent implementation", function()
    t.perft("moruba", { 16, 240, 2660, 24201, 205017 })
  end)

  it("rule 1: gives each player two of four rows", function()
    t.plays("moruba", "start", "", "2,2,2,2,2,2,2,2/2,2,2,2,2,2,2,2/2,2,2,2,2,2,2,2/2,2,2,2,2,2,2,2 0,0 s")
    t.offers(small, "start", "a1 b1 c1 d1 a2 b2 c2 d2")
    t.offers(small, "2,2,2,2/2,2,2,2/2,2,2,2/2,2,2,2 0,0 n", "a3 b3 c3 d3 a4 b4 c4 d4")
  end)

  it("rule 2: starts with seeds=N, or with a gap at each player's left", function()
    t.plays(small .. ",seeds=3", "start", "", "3,3,3,3/3,3,3,3/3,3,3,3/3,3,3,3 0,0 s")
    t.plays("moruba:start=gap", "start", "", "2,2,2,2,2,2,2,2/2,2,2,2,2,2,1,0/0,1,2,2,2,2,2,2/2,2,2,2,2,2,2,2 0,0 s")
  end)

  it("rule 3: sows counterclockwise round the player's own rows", function()
    t.plays(small, "2,2,2,2/0,0,0,0/0,0,0,0/0,0,0,3 0,0 s", "d1", "2,2,2,2/0,0,0,0/0,1,1,1/0,0,0,0 0,0 n quiet=1")
    t.plays(small, "0,0,0,0/0,0,0,3/0,0,0,0/2,2,2,2 0,0 n", "d3", "0,1,1,1/0,0,0,0/0,0,0,0/2,2,2,2 0,0 s quiet=1")
  end)

  it("rule 3: skips no hole on a full circuit", function()
    t.plays(small, "2,2,2,2/0,0,0,0/0,0,0,0/8,0,0,0 0,0 s", "a1", "2,2,2,2/0,0,0,0/1,1,1,1/1,1,1,1 0,0 n quiet=1")
  end)

  it("rule 4: sows on from an occupied hole", function()
    t.plays(small, "2,2,2,2/0,0,0,0/0,0,0,0/2,0,1,0 0,0 s", "a1", "2,2,2,2/0,0,0,0/0,0,0,1/0,1,0,1 0,0 n quiet=1")
  end)

  it("rules 5 and 7: takes the facing hole and the one behind it off the board, and scores them", function()
    t.plays(small, capturing, "c1", "1,0,2,0/0,0,0,0/0,0,0,1/0,0,0,1 7,0 s take=1")
  end)

  it("rule 5: captures nothing from the outer row, or facing an empty hole", function()
    t.plays(small, "0,0,2,0/0,0,2,0/0,0,0,0/2,0,0,0 0,0 s", "a1", "0,0,2,0/0,0,2,0/0,0,0,0/0,1,1,0 0,0 n quiet=1")
    t.plays(small, "0,0,0,4/0,0,0,0/0,0,0,0/0,0,2,0 0,0 s", "c1", "0,0,0,4/0,0,0,0/0,0,0,1/0,0,0,1 0,0 n quiet=1")
  end)

  it("rule 6: must then take one other enemy hole", function()
    t.offers(small, "1,0,2,0/0,0,0,0/0,0,0,1/0,0,0,1 7,0 s take=1", "xa4 xc4")
    t.plays(small, capturing, "c1 xc4", "1,0,0,0/0,0,0,0/0,0,0,1/0,0,0,1 9,0 n")
  end)

  it("rule 6: takes extra=N holes, or as many as there are", function()
    t.plays(small .. ",extra=0", capturing, "c1", "1,0,2,0/0,0,0,0/0,0,0,1/0,0,0,1 7,0 n")
    t.plays(small .. ",extra=3", capturing, "c1 xc4", "1,0,0,0/0,0,0,0/0,0,0,1/0,0,0,1 9,0 s take=2")
    t.plays(small .. ",extra=3", capturing, "c1 xc4 xa4", "0,0,0,0/0,0,0,0/0,0,0,1/0,0,0,1 10,0 - result=s")
  end)

  it("rule 8: moves a single stone only when no hole has more", function()
    t.refuses(small, "2,0,0,0/0,0,0,0/0,0,0,0/1,0,2,0 0,0 s", "a1", "only when you have no hole of two or more")
    t.plays(small, "2,0,0,0/0,0,0,0/0,0,0,0/1,0,1,0 0,0 s", "a1", "2,0,0,0/0,0,0,0/0,0,0,0/0,1,1,0 0,0 n quiet=1")
  end)

  it("rule 8: moves a single stone only into an empty hole", function()
    t.offers(small, "2,0,0,0/0,0,0,0/0,0,0,0/1,1,0,0 0,0 s", "b1")
    t.refuses(small, "2,0,0,0/0,0,0,0/0,0,0,0/1,1,0,0 0,0 s", "a1", "only into an empty hole")
  end)

  it("rule 8: captures with a single stone", function()
    t.plays(small, "1,0,0,4/0,0,0,3/0,0,0,0/0,0,0,1 0,0 s", "d1", "1,0,0,0/0,0,0,0/0,0,0,1/0,0,0,0 7,0 s take=1")
  end)

  it("rule 9: allows a move of 86 laps", function()
    local state = t.after("moruba", "2,2,2,2,2,2,2,2/0,0,0,0,0,0,0,0/1,5,1,0,1,4,3,0/2,3,2,3,0,1,2,1 0,0 s", "a1")
    assert.same({ 1, "north" }, { state:seeds "c1", state:turn() })
  end)

  it("rule 9: refuses a move that repeats after 296 laps", function()
    t.refuses("moruba", "2,2,2,2,2,2,2,2/0,0,0,0,0,0,0,0/1,2,1,0,1,2,1,0/3,1,2,1,0,1,2,1 0,0 s", "a1", "laps")
  end)

  it("rule 9: refuses a move at the lap limit, without claiming that it repeats", function()
    local state = t.after("moruba", "4,1,0,3,0,3,3,1/1,0,3,0,3,0,1,2/0,2,5,1,2,1,5,2/0,0,2,1,5,0,1,0 0,0 n")
    local ok, message = pcall(state.play, state, "g4")
    assert.is_false(ok)
    assert.matches("10,?000 laps", message)
    for _, claim in ipairs { "never", "repeat", "for ever" } do
      assert.is_nil(message:find(claim, 1, true))
    end
  end)

  it("rule 9: has a player pass whose only move is endless, or whose stones are all blocked", function()
    t.offers("moruba", "1,2,2,0,0,1,0,1/0,1,0,0,0,1,0,0/1,0,1,0,1,3,1,0/0,1,0,1,0,1,0,1 0,0 s", "pass")
    t.plays(small, "2,0,0,0/0,0,0,0/1,1,1,1/1,1,1,1 0,0 s", "pass", "2,0,0,0/0,0,0,0/1,1,1,1/1,1,1,1 0,0 n quiet=1")
  end)

  it("rules 6 and 10: is lost with the last stone, whatever the score, and no take is owed", function()
    t.plays(small, "0,0,0,4/0,0,0,3/0,0,0,0/0,0,2,0 0,9 s", "c1", "0,0,0,0/0,0,0,0/0,0,0,1/0,0,0,1 7,9 - result=s")
  end)

  it("rule 10: goes to the player with more stones after quiet=N turns, or else to the last mover", function()
    local game = small .. ",quiet=1"
    t.plays(
      game,
      "2,0,0,0/0,0,0,0/0,0,0,0/1,0,0,0 9,0 s",
      "a1",
      "2,0,0,0/0,0,0,0/0,0,0,0/0,1,0,0 9,0 - quiet=1 result=n"
    )
    t.plays(
      game,
      "1,0,0,0/0,0,0,0/0,0,0,0/1,0,0,0 0,9 s",
      "a1",
      "1,0,0,0/0,0,0,0/0,0,0,0/0,1,0,0 0,9 - quiet=1 result=s"
    )
  end)

  it("rule 10: ends a chase of forced moves after 100 turns", function()
    local state = t.after("moruba", "1,0,1,0,1,0,0,0/0,0,0,1,0,0,2,1/0,0,0,0,0,0,0,0/0,0,0,0,0,1,0,0 0,0 s")
    for _ = 1, 100 do
      assert.equal(1, #state:moves())
      state:play(state:moves()[1])
    end
    assert.matches(" 0,0 - quiet=100 result=n", tostring(state), 1, true)
  end)
end)
