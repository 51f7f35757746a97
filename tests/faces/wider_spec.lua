-- The prompt, in games with more seats, lots, kinds of piece and other moves.
local t = require "tests.support"

local function play(game, lines, flags)
  return (
    t.shell(
      ("SOWER_NATIVE=off sower %s/tests/fixtures/wide/%s.lua --seed 1 %s 2>&1"):format(t.root, game, flags or ""),
      lines
    )
  )
end

describe("the prompt, in a wider game", function()
  it("seats three, takes back a round, and offers only the seats that there are", function()
    t.has(
      play("circle", "players\na1\nundo\nwest human\nanalyse 5\n", "--east greedy --north random"),
      "South: human. East: greedy. North: random.",
      "East plays",
      "Took back 3 moves.",
      "Circle has no West",
      "the chance that South wins"
    )
    assert.same(
      { true, false },
      { play("circle", "help\n"):find "\n  east " ~= nil, play("dice", "help\n"):find "\n  east " ~= nil }
    )
  end)

  it("draws lots and says so, and undo, redo and `back` pass over them", function()
    local shown = play("dice", "a1\nhistory\nundo\nredo\nhistory\nback\nreturn\nreview\n", "--north human")
    local lot = shown:match "\nThe lots give (%l+)%.\n"
    t.has(shown, "Took back 2 moves.", "From here South played a1.")
    assert.equal(2, select(2, shown:gsub("\n1%. a1 " .. lot .. "\n", "")))
    assert.is_nil(shown:find "%d%d%d%d")
  end)

  it("names the pieces that are picked or captured, the holes that have names, and what leaves the game", function()
    t.has(play("gems", "xa1\nd2\nd1\na2\n", "--north human"), "picks 1 rock out of a1.", "with 1 ruby among them.")
    t.has(
      play("circle", "position 0,1,0,0,1,0,0,0,1,4 0,0,0 n\ni1\n", "--north human --east human"),
      "5 seeds from the well (j1) leave the game (the well overflows)."
    )
  end)

  it("lists the moves that brackets cannot show", function()
    t.has(play("porter", ""), "Choose: a1=1 a1=2")
  end)

  it("has lessons and puzzles", function()
    for game, title in pairs { circle = "Out of the game", dice = "Drawing lots", porter = "Another kind of move" } do
      t.has(play(game, "learn list\npuzzle\n"), title, "Puzzle, level 1")
    end
  end)
end)

describe("a long account", function()
  it("tells a refill, or marks that are set together, in one sentence", function()
    local said = t.prompt("bosh", "position 0,0,0,0,0/0,0,0,0,0 32,8 s\na1\na2\nb1\nb2\nc1\nd1\ne1\n")
    t.has(said, "c2, d2 and e2 are now marked closed.")
    said = t.prompt("hufesay", "position 0,0,0,0,0,0/0,0,0,0,0,0 36,12 s\n")
    t.has((said:gsub("%s+", " ")), "4 seeds carried from North's store to each of a2, b2 and c2 (filled")
  end)

  it("tells the capture of part of a hole as a capture", function()
    local said = t.prompt("kauri", "position 9,0,0,0,0,3/0,0,0,0,0,1 0,0 s cowrie=f1\nf1\n")
    t.has(said, "South captures 3 seeds from f2 (captured by a cowrie).")
  end)

  it("gives the form of a move where there are too many to list", function()
    t.has(t.prompt("omweso:free=on", ""), "Choose: a hole and a count, as in a1=1. `moves` lists them all.")
  end)
end)
