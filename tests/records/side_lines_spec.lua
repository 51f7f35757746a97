local Game = require "sower.game.game"
local record = require "sower.records.record"
local t = require "tests.support"

local function rewritten(source, notation)
  local saved = record.read(source, "g")
  return record.write(saved, notation):match "\n\n(.*)\n", saved
end

describe("side lines", function()
  it("are read nested, and written so that 0.1.0 can skip them", function()
    local moves, saved = rewritten '[Game "kalah"] 1. c1 (1. a1 { :) } (1. b1) a2 (f2)) f1'
    assert.equal("1. c1 (1. a1 { :] } a2) (1. b1) (1. a1 f2) f1", moves)
    assert.same({ "a1", "f2" }, saved.lines[3].moves)
  end)

  it("may go on from the end, and are written once", function()
    local game = Game.load "oware"
    local lines = { { moves = { "a1" } }, { moves = { "a1", "a2", "b1" } }, { moves = { "a1", "a2", "b1", "b2" } } }
    local saved = { game = game, start = game:start(), moves = { "a1", "a2" }, tags = {}, comments = {}, lines = lines }
    assert.equal("1. a1 a2 (1... a2 2. b1 b2)", record.movetext(saved))
    assert.same(lines[3].moves, record.read(record.write(saved), "g").lines[1].moves)
  end)

  it("become a comment if they cannot be played", function()
    local moves, saved = rewritten '[Game "kalah"]\nc1 (a fine start) f1'
    assert.equal("1. c1 { (a fine start) } f1", moves)
    t.has(saved.notice, "g:2: this side line is kept as a comment")
  end)

  it("open as they were stored", function()
    local stored = t.read "tests/fixtures/v2/side-lines.sower"
    assert.equal(stored:match "\n\n(.*)\n", (rewritten(stored)))
  end)
end)

it("keeps the comment of an OGN file that has no moves", function()
  assert.equal("{ adjourned }", (rewritten('[Game "oware"] { adjourned }', "ogn")))
end)

describe("a record of a wider game", function()
  local function source(name, rest)
    return ('[Game "%s/tests/fixtures/wide/%s.lua"]\n%s'):format(t.root, name, rest)
  end

  for name, moves in pairs {
    circle = "1. a1 d1 g1 2. b1",
    dice = "1. a1 miss a2 hit 2. c1",
    porter = "1. a1=2 b2=1 2. a1>a2",
  } do
    it("numbers and keeps the moves of " .. name, function()
      assert.equal(moves, (rewritten(record.write(record.read(source(name, moves:gsub("%d%. ", "")), "g")))))
    end)
  end

  it("has a tag for each seat, and any of them may win", function()
    local written =
      record.write(record.read(source("circle", '[East "b"] [North "c"] [South "a"] [Result "east"]'), "g"))
    t.has(written, '[South "a"]\n[East "b"]\n[North "c"]\n', '[Result "east"]')
    local _, problem = pcall(record.read, source("circle", "a1 1-0"), "g")
    t.has(tostring(problem), "g:2: the result must be south, east, north, draw or *")
  end)
end)
