-- `hint`, `analyse` and `review`.
local t = require "tests.support"

local function review(game, position, move)
  local shown = t.prompt(game, ("position %s\n%s\nreview\n"):format(position, move))
  return shown:match "\n  move 1  ([^\n]*)", tonumber(shown:match "\n(%d+) mistakes? in 1 move%.")
end

describe("review", function()
  it("does not take a win that it cannot find again for a win let go", function()
    assert.same({ nil, 0 }, { review("uthi", "1,0,1,0,0,2,1,0/0,1,0,1,2,2,1,1 43,24 s quiet=41", "d1+") })
  end)

  it("does not blame a move for losing a game that may have been lost", function()
    assert.same({ nil, 0 }, { review("kalah", "2,2,3,3,0,1/5,0,0,1,3,0 8,20 s", "d1") })
    local remark, mistakes = review("kalah", "1,1,0,4,5,0/3,0,0,3,1,2 13,15 s", "a1")
    assert.matches("^South  a1  loses in %d+ moves  d1 %([-+][%d.]+%) may or may not hold$", remark)
    assert.equal(0, mistakes)
  end)

  it("marks a change of result that it has proven", function()
    assert.same(
      { "South  c1  ?? lets a forced win go  better: a1 (wins in 2 moves)", 1 },
      { review("kalah", "1,2,0,0,0,0/1,0,2,9,0,3 9,21 s", "c1") }
    )
    assert.same(
      { "North  b2  ?? loses by force  better: a2 (draws)", 1 },
      { review("kalah", "1,2,0,0,0,0/1,0,0,10,1,3 9,21 n", "b2") }
    )
  end)

  it("draws how the game swung, with a mark at each mistake", function()
    t.has(
      t.prompt("kalah", "position 1,2,0,0,0,0/1,0,2,9,0,3 9,21 s\nc1\nreview\n"),
      "  South +3 ┤███\n",
      "     level ┤───?──\n"
    )
  end)

  it("numbers moves as `history` does", function()
    local shown = t.prompt("kalah", "1. c1 f1 f2 2. a1 a2\nhistory\nreview\n")
    local marked = 0
    for number, move in shown:gmatch "\n  move (%d+) +%a+ +(%w+)" do
      assert.matches(("%%f[%%d]%d%%. [^.\n]*%s"):format(number, move), shown:match "\n1%. c1[^\n]*")
      marked = marked + 1
    end
    assert.is_true(marked > 1)
  end)
end)

describe("analyse", function()
  it("gives the same values for the same depth, best first, wherever the clock stops it", function()
    local lines, seen = {}, {}
    for time = 4, 62, 2 do
      lines[#lines + 1] = "analyse " .. time
    end
    for rows, depth in
      t.prompt("moruba", table.concat(lines, "\n") .. "\n"):gmatch "Line\n(.-)A value .- after (%d+) turn"
    do
      local values, last = {}, math.huge
      for move, value in rows:gmatch "  (%w+) +([-+][%d.]+) [^\n]*" do
        assert.is_true(tonumber(value) <= last, rows)
        values[move], last = value, tonumber(value)
      end
      seen[depth], lines[#lines] = seen[depth] or values, nil
      assert.same(seen[depth], values)
      assert.is_string(values.a1)
    end
    assert.same({}, lines)
  end)

  it("speaks of no lead in a game without scores", function()
    assert.matches(
      "  open  .-\nA move is open if no forced result was found in %d+ turn",
      t.prompt("hus", "analyse 5\n")
    )
  end)
end)

describe("the judge", function()
  it("is `expert`, which is also the first opponent, at its lowest level", function()
    t.has(t.shell("sower oware", "players\n"), "North: expert:level=1.")
    local game = require("sower.game.game").load "oware"
    local bench <close> = require("sower.analysis.judge").open(game, true)
    local expert <close> = require("sower.players.bot").load("expert", game, 0)
    local move, found = expert:move(game:start(), { nodes = 5000, all = true })
    local best = bench.weigh(game:start(), { nodes = 5000 }).choices[1]
    assert.same({ move, found.value / 100 }, { best.move, best.value })
  end)
end)

describe("hint", function()
  it("says what the move captures, saves or prepares, in the game's words", function()
    local game = require("sower.game.game").load "oware"
    local function why(line, ...)
      local reasons = require("sower.analysis.reasons").of(game, game:position(line), { move = ..., line = { ... } })
      return table.concat(require("sower.view.judgement").reasons(game, reasons), " ")
    end
    assert.equal(
      "It captures 8 seeds from d2, e2 and f2 (made 2 or 3 in the opponent's row).",
      why("4,0,4,2,1,2/0,0,0,0,4,1 0,0 s", "e1")
    )
    assert.equal(
      "It saves seeds: after d1, North could capture 3 seeds from b1 with b2, but after this move nothing.",
      why("0,3,0,0,5,0/0,2,0,4,0,0 0,0 s", "b1")
    )
    assert.equal(
      "It prepares a capture: if play goes d2, then f1 takes 2 seeds from f2.",
      why("0,0,0,1,0,1/1,0,0,0,1,0 0,0 s", "e1", "d2", "f1")
    )
    t.has(t.prompt("oware", "position 3,0,4,0,2,1/1,0,0,0,0,2 21,14 s\nhint\n"), "\n  It wins the game at once.\n")
  end)

  it("finds a win", function()
    t.has(
      t.prompt("kalah", "position 1,2,0,0,0,0/1,0,2,9,0,3 9,21 s\nhint\n"),
      "\nTry a1. `preview a1` shows what it does.\n"
    )
  end)
end)
