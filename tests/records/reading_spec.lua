-- Every word of a file is understood, or refused with its line.
local record = require "sower.records.record"
local t = require "tests.support"

local KALAH, OWARE, UTHI = '[Game "kalah"]\n', '[Game "oware"]\n', '[Game "uthi"]\n'
local ABAPA, FEN = '[Variant "Oware Abapa"]\n', '[FEN "1-0-0-0-0-3-2-2-2-2-0-0-18-18-S"]\n'

local function moves_of(saved)
  return table.concat(saved.moves, " ")
end

describe("a record or an OGN file", function()
  for _, case in ipairs {
    { "g.sower", OWARE .. '[Variant "Abapa"]\n1. e1 d2 2. a1 a2', "e1 d2 a1 a2" },
    { "g.ogn", ABAPA .. "1. e1 d2 2. a1 a2", "e1 d2 a1 a2" },
    { "g.ogn", "1.E c 2… A. f", "e1 d2 a1 a2" },
    { "g.ogn", "EcAf", "e1 d2 a1 a2" },
    { "g.ogn", "E C A F", "e1 d2 a1 a2" },
    { "g.ogn", "E ; a fine start\nc", "e1 d2" },
    { "g.ogn", '[Options "holes=4"]\na1 d2', "a1 d2" },
    { "g.ogn", KALAH .. "c1 f1", "c1 f1" },
    { "g.sower", KALAH .. "1. c1 (1. a1 (1. b1 { :) }) a2) f1", "c1 f1" },
    { "g.sower", KALAH .. "c1 ; a nice move\nf1", "c1 f1" },
    { "g.sower", KALAH .. "c1! f1?! $2 ½-½", "c1 f1" },
    { "g.sower", UTHI .. "c1 ccw e2 Clockwise d1 - f2 – a1 + b2+", "c1+ e2- d1- f2- a1+ b2+" },
    { "g.sower", UTHI .. "c1+ e2–", "c1+ e2-" },
  } do
    it("reads " .. case[2]:match "[^\n]*$" .. " in " .. case[1], function()
      local saved = record.read(case[2], case[1])
      assert.equal(case[3], moves_of(saved))
      assert.is_nil(saved.notice)
    end)
  end

  for _, case in ipairs {
    { "g.ogn", ABAPA .. "5 3 1 6", ":2: move 1: 5 is not a move" },
    { "g.ogn", ABAPA .. "E\nc2", ":3: move 1: `c2`: it is not a move in the notation of the others" },
    { "g.ogn", ABAPA .. "E 25-10\nc", ":3: `c` comes after the result" },
    { "g.ogn", '[Result "won"]\nE', ":1: the result must be" },
    { "g.ogn", '[Variant "Chess"]', ":1: the variants are Oware, " },
    { "g.ogn", "", ":1: this is not a game record" },
    { "g.sower", KALAH .. '[Result "north"]\nc1 1-0', ":3: this result differs from the Result tag" },
    { "g.sower", KALAH .. "c1\n(a1 (b1) f1", ":3: this `(` has no partner" },
    { "g.sower", KALAH .. '[South "Ama" [Options "holes=4"]', ":2: a tag must look like" },
    { "g.sower", '[Game "kalah:holes=5"]\n[Options "holes=4"]', ":2: the Game tag gives `holes` another value" },
    { "g.sower", UTHI .. FEN, ":2: bad position" },
  } do
    it("is refused with " .. case[3], function()
      t.has(t.prompt("kalah", "load " .. t.write(case[1], case[2]) .. "\n"), case[1] .. case[3])
    end)
  end

  for _, case in ipairs {
    { "c1; f1; e2; f2", ":2: `;` begins a comment, so `f1; e2; f2` was not played" },
    { "c1 { good f1 { bad }", ":2: this comment holds a `{`" },
    { '[Strat "0,0,0,0,0,1/0,0,1,0,0,0 0,0 s"]\nc1', ":2: the tag Strat has no effect; did you mean Start?" },
    { '[Holes "4"]\nc1', ":2: the tag Holes has no effect; did you mean Options?" },
  } do
    it("loads with the warning " .. case[2], function()
      t.has(t.prompt("uthi", "load " .. t.write("g", KALAH .. case[1]) .. "\n"), "Loaded 1 move", "/g" .. case[2])
    end)
  end

  it("starts from a FEN tag, unless it has a Start tag or Sower wrote it", function()
    local SET, USUAL = "0,0,2,2,2,2/1,0,0,0,0,3 18,18 s", "4,4,4,4,4,4/4,4,4,4,4,4 0,0 s"
    assert.equal(SET, tostring(record.read(OWARE .. FEN .. "f1", "g").start))
    assert.equal(USUAL, tostring(record.read(OWARE .. FEN .. ('[Start "%s"] f1'):format(USUAL), "g").start))
    assert.equal(USUAL, tostring(record.read('[Sower "1"]' .. OWARE .. FEN .. "f1", "g").start))
  end)

  it("keeps its tags, its letters and its marks when saved again", function()
    local tags = '[Game "kalah"] [Variant "house rules"]\n[South "\x8cuvre \x8eofia \x9f \x9cil \x84x\x93 \x99"]\n'
    local path = t.write("g", tags .. "c1! \xbd-\xbd")
    t.prompt("uthi", ("load %s\nsave %s\n"):format(path, path))
    t.has(t.read(path), '[Variant "house rules"]', "Œuvre Žofia Ÿ œil „x“ ™", "c1 { ! }", '[Result "draw"]')
  end)

  it("takes `cw` as a move in a game that has that word", function()
    local body = 'function game:moves(s) s:offer(1) s:offer_word "cw" end function game:choose() end'
    local saved = record.read(('[Game "%s"] a1 cw'):format(t.variant(body, 'words = { "cw" }')), "g")
    assert.equal("a1 cw", moves_of(saved))
  end)

  it("finds its rule file though the name is not UTF-8", function()
    local folder, elsewhere = t.folder(), t.folder()
    for name, holes in pairs { ["caf\xe8.lua"] = 3, ["caf\xe9.lua"] = 4, ["caf\xea.lua"] = 5 } do
      t.write(name, ('return sower.rules { from = "kalah", name = "Kalah %d" }'):format(holes), folder)
    end
    t.prompt("./caf\xe9.lua", ("c1\nsave %s/g\n"):format(elsewhere), folder)
    t.has(t.prompt("uthi", "load g\n", elsewhere), "Loaded 1 move of Kalah 4.")
  end)
end)
