-- Players' own notations, in files and at the prompt.
local Game = require "sower.game.game"
local record = require "sower.records.record"
local t = require "tests.support"

local PLAYOK = '[Event "1"]\n[Site "PlayOK"]\n[White "one"]\n[Black "two"]\n[Result "1-0"]\n\n'
local bao, oware, toguz = Game.load "bao", Game.load "oware", Game.load "toguz-kumalak"

local function moves_of(saved)
  return table.concat(saved.moves, " ")
end

local function random_game(game, seed)
  local saved, state = { game = game, start = game:start(), moves = {}, tags = {}, comments = {} }, game:start()
  while not state:over() do
    local moves = state:moves()
    seed = (seed * 1103515245 + 12345) % (1 << 31)
    table.insert(saved.moves, state:play(moves[(seed >> 8) % #moves + 1]):last_move())
  end
  return saved
end

-- The seeds that A8 captures come to rest in the house.
local AT_THE_HOUSE =
  "0,0,0,0,0,0,0,0/0,0,0,1,0,0,0,4/0,0,0,0,6,0,0,1/0,0,0,0,0,0,0,0 0,0 s reserve_s=9 reserve_n=9 nyumba=e2"

describe("a file in a player's notation", function()
  for _, case in ipairs {
    { PLAYOK .. "1. 43(10) 65 2.\n11 1-0 {zero}", oware, "d1 d2 a1" },
    { "1.\t43 (10)\t65\n", toguz, "d1 d2" },
    { '[P1 "one"] [Variant "Oware"]\n1. c1f2 { [%clk 0:03:00] } d2a1 0-1', toguz, "c1 d2" },
    { '[Variant "Oware"] [FEN "4,S,2S/3S,5 20 22 N 9"]\n9. .. f2d2', toguz, "f2" },
    { "1: 6L* 6R;\n2: 4R 6R;", bao, "f2+ c3+ d2+ c3+" },
    { "1. A6<* a6> 2. A4> a6>", bao, "f2+ c3+ d2+ c3+" },
    { "1. F f", oware, "f1 a2" },
  } do
    it("reads " .. case[1]:match "[^\n]*\n?$", function()
      local saved = record.read(case[1], "g", { game = case[2] })
      assert.equal(case[3], moves_of(saved))
      assert.is_nil(saved.notice)
    end)
  end

  for _, case in ipairs {
    { "1. 43 66", toguz, "g:1: the file says that move 1, 66, ends in hole 6, but it ends in hole 5" },
    { "1. 43(12)", toguz, "move 1, 43(12), leaves 12 in the store, but it leaves 10" },
    { "1. 43х", toguz, "move 1, 43х, makes a tuzdyk, but it does not" },
    { "1. 43 65.", toguz, "the move number 65 comes after 1" },
    { "1. c1e2", oware, "move 1, c1e2, ends in e2, but it ends in f2" },
    { "A6<* a6>*", bao, "move 1, a6>*, is takasa, but it captures" },
    { "A6<*#", bao, "wins, but it does not" },
  } do
    it("is checked: " .. case[3], function()
      t.has(record.read(case[1], "g", { game = case[2] }).notice, case[3])
    end)
  end

  for name, game in pairs { toguz = toguz, playstrategy = oware, ogn = oware, kiba = bao, voogt = bao } do
    it("holds whole games in " .. name .. ", with their side lines", function()
      for seed = 1, 3 do
        local saved, other = random_game(game, seed), random_game(game, seed + 10)
        saved.lines = { { moves = other.moves } }
        local again = record.read(record.write(saved, name), "g")
        assert.same({ saved.moves, other.moves }, { again.moves, again.lines[1].moves })
        assert.is_nil(again.notice)
      end
    end)
  end

  it("is never taken for the game that happens to be on the table", function()
    local said = t.prompt("kalah", "load " .. t.write("sheet.txt", "\n1. 43 65") .. "\n")
    t.has(said, "sheet.txt:2: the file does not name its game, which may be bestemshe or toguz-kumalak")
  end)

  it("can name no rule file if it is not trusted", function()
    local source = ('[Game "%s"] c1'):format(t.variant "")
    local saved = record.read(source, "g")
    assert.matches("is a rule file", tostring(select(2, pcall(record.read, source, "g", { untrusted = true }))))
    assert.same({ "c1" }, record.read(source, "g", { untrusted = true, game = saved.game }).moves)
  end)
end)

describe("the prompt", function()
  local function history(game, lines)
    return t.prompt(game, lines .. "\nnotation sower\nhistory\n"):match "([^\n]*)\n$"
  end

  it("takes moves in each game's notations, and several on a line", function()
    assert.equal("1. d1 d2 2. a1", history("toguz-kumalak", "1. 43 65\n12"))
    assert.equal("1. f1 a2 2. c1 d2 3. a1", history("oware", "1. F f\nc1e2\nc\nA"))
    assert.equal("1. f2+ c3+", history("bao", "A6L*\na6>"))
    assert.equal("1. c1 f1 f2", history("kalah", "c1 6 f2"))
  end)

  it("gives hints, analyses, reviews and side lines in the chosen notation", function()
    local play = "notation ogn\n1. a1 a2 2. b1 b2 3. c1 c2 4. d1 f2\n"
    local shown = t.prompt("oware", play .. "hint\nanalyse 20\ngoto 2\nf1\nlines\n")
    assert.matches("after [A-F], North could capture %d+ seeds from %l1 with [a-f]%+%d", shown)
    assert.matches("\n  A +%S+ +A", shown)
    t.has(shown, "From here South played B.", "move 2  South  F")
    assert.matches("move 1  South  A .* better: F", t.prompt("oware", "notation ogn\na1\nreview\n"))
  end)

  it("lets Sower's own moves and the user's Lua come first", function()
    t.has(t.prompt("bao", "A2+\n"), "a2+ is illegal")
    t.has(t.prompt("oware", "F = 7\nF\n2.5 + F\nbac\n"), "\n7\n9.5\n", "did you mean `back`?")
  end)

  it("says where two dialects differ, and lets the player choose", function()
    local start = "position " .. AT_THE_HOUSE .. "\n"
    t.has(
      t.prompt("bao", start .. "A8>\n"),
      "`A8>` is `h2+ stop` in the notation kiba, but `h2+ safari` in the notation voogt"
    )
    assert.equal("1. h2+ safari", history("bao", start .. "notation voogt\nA8>"))
    local path = t.write("g", ('[Game "bao"] [Start "%s"]\nA8>'):format(AT_THE_HOUSE))
    t.has(t.prompt("bao", "load " .. path .. "\n"), "g:2: `A8>` is `h2+ stop`", "choose with `notation NAME`")
    assert.equal("1. h2+ stop", history("bao", "notation kiba\nload " .. path))
  end)

  it("shows and saves moves in the chosen notation", function()
    local folder = t.folder()
    local said = t.prompt("toguz-kumalak", "notation toguz\nd1\nmoves\n66\nhistory\nsave g.pgn\nsave g.sower\n", folder)
    t.has(said, "South plays 43(10).", "\n98 87 ", "You wrote that 66 ends in hole 6", "\n1. 43(10) 65\n")
    t.has(t.read(folder .. "/g.pgn"), '[White "human"]', "\n1. 43(10) 65\n")
    t.has(t.read(folder .. "/g.sower"), "\n1. d1 d2\n")
  end)

  it("takes a whole pasted game, and the command after it", function()
    t.has(t.prompt("kalah", PLAYOK .. "1. 43(10) 65 2.\n12\nhistory\n"), "3 moves of Toguz", "\n1. d1 d2 2. a1\n")
  end)

  for _, case in ipairs {
    { "kalah:holes=3", "<3,1,2,3,4,5,6,7,8>", "8,7,6/3,4,5 1,2 s" },
    { "oware", "1-0-0-0-0-3-2-2-2-2-0-0-18-18-N", "0,0,2,2,2,2/1,0,0,0,0,3 18,18 n" },
    { "oware", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S moves Ff", "0,4,5,5,5,5/5,5,5,5,4,0 0,0 s" },
    { "toguz-kumalak", "2,t,24S,5/S,8 30 39 N 1", "0,0,0,24,0,0,0,0,0/1,0,0,0,0,0,0,0,0 30,39 n tuzdyk=c2:s" },
    { "oware", "5,2S/6 26 22 S 40", "0,0,0,0,0,0/0,0,0,0,0,0 26,22 - result=s" },
  } do
    it("starts from " .. case[2], function()
      t.has(t.prompt(case[1], "position " .. case[2] .. "\nposition\n"), "\n" .. case[3] .. "\n")
      t.has(t.prompt(case[1], case[2] .. "\nposition\n"), "\n" .. case[3] .. "\n")
    end)
  end

  it("writes positions in each notation", function()
    t.has(t.prompt("kalah:holes=3", "position 8,7,6/3,4,5 1,2 n\nnotation\n"), "<3,2,1,6,7,8,3,4,5>")
    t.has(
      t.prompt("oware", "F\nnotation\n"),
      "4S,4S,5S,5S,5S,5S/4S,4S,4S,4S,4S,1 0 0 N 1",
      "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N"
    )
  end)

  it("takes carries, counts, runs and named holes", function()
    local WIDE = t.root .. "/tests/fixtures/wide/"
    assert.equal("1. a1=2 b2=1 2. a1>a2", history(WIDE .. "porter.lua", "a1 = 2\nB2=1 a1>a2"))
    assert.matches("^1%. j1", history(WIDE .. "circle.lua", "The Well"))
    local body = "function game:moves(s) for hole in s:holes() do s:offer_count(hole, 4) end end\n"
      .. "function game:place(s) s:again() end"
    local free = t.variant(body, "board = { rows = 2, columns = 3, seeds = 1, counts = 4 }")
    assert.equal("1. c2=4 b2=4 a2=4 a1=4 a2=4", history(free, "c2-a2=4 a1-a2=4"))
    t.has(t.prompt("kalah", "c1=3\n=c1+4\n"), "\n7\n")
  end)
end)

describe("a file of many games", function()
  local GAMES = PLAYOK
    .. "1. 43(10) 65 1-0"
    .. PLAYOK
    .. "1. 43 { oops\n\n"
    .. PLAYOK:gsub("one", "expert")
    .. "1. 32(10) 1-0\n"

  it("is listed, and one is picked", function()
    local path = t.write("my games", GAMES)
    local said = t.prompt("kalah", ("load %s\nload %s 3\nhistory\nload %s 4\n"):format(path, path, path))
    assert.matches("1  one +two +%? +1%-0 +2 moves\n +2  cannot be read\n +3  expert", said)
    t.has(said, "holds 3 games", "\n1. c1\n", "there is no game 4")
  end)

  it("is converted, and a bad game stops no other", function()
    local folder = t.folder()
    t.write("in.pgn", GAMES, folder)
    local output, errors, status = t.shell("sower convert in.pgn --out o --json; s=$?; ls o; exit $s", nil, folder)
    assert.same({ '{"failed":1,"games":2,"warned":0}\n000001.sower\n000003.sower\n', 1 }, { output, status })
    t.has(errors, "game 2 failed: in.pgn:13: this `{` has no partner")
    t.has(t.read(folder .. "/o/000003.sower"), '[South "expert"]', '[Result "south"]', "1. c1\n")
    t.has(t.shell("sower o/000003.sower", "players\n", folder), "South: human.")
  end)

  it("is read across the blocks in which it is streamed, in UTF-16 too", function()
    local folder, sheet = t.folder(), "1. 43 65 { " .. ("word "):rep(3000) .. "}\r\n\r\n"
    t.write("in.txt", "\xff\xfe" .. sheet:rep(20):gsub(".", "%0\0"), folder)
    assert.same(
      { games = 20, failed = 0, warned = 0 },
      t.json("sower convert in.txt --game toguz-kumalak --out o", folder)
    )
  end)
end)
