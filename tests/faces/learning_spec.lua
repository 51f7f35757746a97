-- `learn`, `puzzle`, going through a game, and a decided game.
local Game = require "sower.game.game"
local lessons = require "sower.analysis.lessons"
local t = require "tests.support"

local OWARE = "sower oware --north human"

local function lessons_in(field)
  return t.variant("", ("lessons = { %s }"):format(field))
end

describe("learn", function()
  it("tells a wrong move without playing it, and gives the game back after the last lesson", function()
    local lesson = [[{ title = "Again", task = "Move twice.", answers = { "C1" }, nudge = "Count.", reply = "So." }]]
    t.dialogue(
      ("sower %s --north human"):format(lessons_in(lesson)),
      [[
      [board]
      > b1
      South plays b1.
        4 seeds ...
      [board]
      > learn
      [board]
      Lesson 1 of 1: Again
      Move twice.
      > a1
      South would play a1.
        4 seeds from a1, counterclockwise, ending in e1.
      Count.
      > hint
      Try c1. ...
      > c1
      South plays c1.
        4 seeds ...
        South moves again...
      [board]
      Well done. So.
      >
      Back to the game.
      [board]
      That was the last lesson, so you are ready to play Variant.
      > history
      1. b1]]
    )
  end)

  it("has written lessons whose answers do what their words promise", function()
    local gains = {}
    for _, name in ipairs { "uthi", "moruba", "oware" } do
      local game, scores = Game.load(name), {}
      for i, lesson in ipairs(assert(lessons.written(game))) do
        local before = game:position(lesson.position)
        local after = before:copy():play(lesson.answers[1])
        scores[i] = after:winner() or after:score "south" - before:score "south"
      end
      gains[name] = table.concat(scores, " ")
    end
    assert.same(
      { uthi = "0 0 0 4 4 9 0 south 0", moruba = "0 0 5 4 1 2 south 0", oware = "0 2 8 0 0 0 0 south" },
      gains
    )
  end)

  it("takes lessons from a file beside the rules, but not for other options or for a variant", function()
    local path = t.variant "function game:lessons() end"
    local folder = path:match "^(.*)/"
    t.shell("mkdir lessons", nil, folder)
    t.write("lessons/variant.lua", 'return { { title = "Mine", task = "Move." } }', folder)
    t.has(t.prompt(path, "learn\n"), "Lesson 1 of 1: Mine")
    t.has(t.prompt(path .. ":seeds=3", "learn\n"), ": A first move")
    assert.is_nil(
      lessons.written(Game.load(t.write("heir.lua", 'return sower.rules { from = "uthi", name = "Heir" }')))
    )
  end)

  it("names the lesson that is wrong", function()
    for fields, words in pairs {
      ['title = "A"'] = "`task` must be text",
      ['title = "A", task = "B", answers = { "a2" }'] = "a2 is illegal",
      ['title = "A", task = "B", position = "1/1 0,0 s"'] = "bad position",
      ['title = "A", task = "B", anwsers = {}'] = "did you mean `answers`?",
    } do
      t.has(
        t.prompt(lessons_in(("{ title = 'Z', task = 'Z' }, { %s }"):format(fields)), "learn\n"),
        "lesson 2: ",
        words
      )
    end
  end)

  it("makes lessons from the reasons that a user's rules give", function()
    local game = Game.load(
      t.variant [[
      function game:capture(s, hole) if s:seeds(s:opposite(hole)) == 1 then s:capture(s:opposite(hole), "a stray") end end]]
    )
    local titles, found = {}, nil
    for i, lesson in ipairs(lessons.found(game)) do
      titles[i], found = lesson.title, lesson.task:find "a stray" and lesson or found
    end
    assert.same({ "A first move", "Moving again", "Capturing", "The end" }, titles)
    for _, move in ipairs(game:position(found.position):moves()) do
      local is_capture = t.prompt(game.id, ("position %s\n%s\n"):format(found.position, move)):find "a stray"
      assert.equal(is_capture ~= nil, require("sower.base.lists").set(found.answers)[move] == true)
    end
  end)

  it("is offered at the first start, and keeps each Uthi lesson on 80x24", function()
    local terminal <close> = t.terminal("sower", nil, 24)
    terminal:expect "New to Uthi? Type learn"
    terminal:expect "south>"
    terminal:enter("learn 6", "Lesson 6 of 9")
    terminal:expect "south>"
    terminal:enter("a1-", "Press Enter")
    terminal:expect "sower>"
    t.has(terminal:tmux "capture-pane -p", "south> a1-", "rule 8", "Well done.")
    terminal:enter("", "Lesson 7 of 9")
  end)

  it("gives way to a Lua variable or statement of the same name", function()
    t.has(t.prompt("kalah", "lines = 7\nlines\nreturn 6 * 7\nnext { 99 }\n"), "\n7\n42\n1\t99\n")
  end)
end)

describe("resume", function()
  it("starts no program that is named by a file which Sower did not save", function()
    local folder = t.folder()
    t.write("theirs.sower", '[Game "kalah"]\n[North "exec:touch started"]\n\n1. a1\n', folder)
    local place = "mkdir -p sower/games && mv theirs.sower sower/games && "
    local shown = t.shell(place .. "XDG_STATE_HOME=$PWD sower kalah 2>&1; ls", "resume\n", folder)
    t.has(shown, "starts no program")
    assert.is_nil(shown:find "\nstarted\n")
  end)
end)

describe("lessons on the same subject", function()
  it("have titles that differ", function()
    t.has(t.prompt("o-an-quan", "learn list\n"), ". Capturing\n", ". Capturing, part 2\n")
  end)
end)

describe("puzzle", function()
  it("has a move that stays best in a far deeper search", function()
    local game = Game.load "oware"
    local puzzle = require("sower.analysis.puzzles").find(game, 2, 1)
    local bench <close> = require("sower.analysis.judge").open(game, false)
    local choices = bench.weigh(game:position(puzzle.position), { depth = 7, nodes = 1000000 }).choices
    assert.same({ 2, { choices[1].move } }, { puzzle.depth, puzzle.answers })
  end)

  it("gets harder only when it is solved without help", function()
    local answer = t.shell("sower puzzle oware --seed 1", "hint\n"):match "Try (%w+)"
    t.has(t.shell("sower puzzle oware --seed 1", answer .. "\n\n"), "Well done. It captures", "Puzzle, level 2")
    assert.is_nil(t.shell("sower puzzle oware --seed 1", "hint\n" .. answer .. "\n\n"):find "level 2")
  end)
end)

describe("going through a game", function()
  it("deletes a side line", function()
    local shown = t.prompt("oware", "a1 a2\ngoto 1\nb1\ngoto 1\nc1\nlines drop 1\nlines\n")
    assert.matches("is deleted%.\n  1%.  move 1  South  c1\n$", shown)
  end)

  it("steps, tries a side line and returns", function()
    t.dialogue(
      OWARE,
      [[
      [board]
      > for move in ("a1 a2 b1 b2"):gmatch "%S+" do state:play(move) end
      [board]
      > goto 2
      [board]
      Move 2 of the game. From here South played b1.
      > back
      [board]
      Move 1 of the game. From here North played a2.
      > f2
      North plays f2.
        4 seeds ...
      [board]
      That starts side line 1. The game itself is kept.
      Move 2 of side line 1.
      > f1
      South plays f1.
        4 seeds ...
      [board]
      Move 2 of side line 1.
      > forward
      this is the end of the line
      > lines
        1.  move 1  North  f2 f1
      > goto 2 north
      [board]
      Move 2 of the game. From here North played b2.
      > forward
      North plays b2.
        4 seeds ...
      Back to the game.
      [board]
      > lines 1
      [board]
      Move 2 of side line 1. From here South played f1.
      > lines drop 1
      Side line 1 is deleted.
      [board]
      Move 1 of the game. From here North played a2.
      > goto 9
      there is no move 9: the game has 2 numbered moves]]
    )
  end)

  it("saves the whole game and its side lines from anywhere, and `sower FILE` opens it", function()
    local folder = t.folder()
    t.shell(OWARE, "1. a1 a2 2. b1\nresign\ngoto 1\nf1\nlearn\nsave g.sower\n", folder)
    t.has(
      t.shell("sower g.sower", "players\nlines\n", folder),
      "Loaded 3 moves of Oware.",
      "North resigned",
      "South: human. North: human.",
      "1.  move 1  South  f1"
    )
  end)

  it("lets a bot reply in a side line only after `go`", function()
    local shown = t.shell("sower oware --seed 1", "a1\ngoto start\nf1\nlines\ngo\nlines\n")
    assert.matches("South  f1\n.*South  f1 %l2\n", shown)
  end)

  it("retries a mistake until a better move is found", function()
    t.dialogue(
      "sower kalah --north human",
      [[
      [board]
      > position 1,2,0,0,0,0/1,0,2,9,0,3 9,21 s
      [board]
      > state = state:play "c1"
      [board]
      > retry
      [board]
      Mistake 1 of 1: Move 1
      South played c1 here. Find a better move.
      > c1
      South would play c1.
        2 seeds ...
      The answer would be ...
      > a1
      South plays a1.
        1 seed ...
        South captures ...
        fell).
        South captures ...
      [board]
      Well done. It wins by force, in 2 moves. ...
      ...
      > next
      Back to the game.
      [board]
      That was the last mistake.]]
    )
  end)
end)

describe("sower FILE", function()
  it("seats people and bundled bots, but never a program or a file", function()
    local folder = t.folder()
    t.write("bot.lua", 'print "loaded" return function(state) return state:moves()[1] end', folder)
    for tag, seated in pairs {
      Wanjiru = "human",
      bot = "human",
      ["alphabeta:level=2"] = "alphabeta:level=2",
      ["expert:level=3,threads=200"] = "expert:level=3",
      ["bot.lua"] = "expert:level=1",
      ["uci:touch ran"] = "expert:level=1",
      ["exec:touch ran"] = "expert:level=1",
    } do
      t.write("game", ('[Game "kalah"] [South "%s"] [North "Amina"]\n\n1. a1 f2\n'):format(tag), folder)
      local shown = t.shell("sower ./game 2>&1; ls", "players\ngo\n", folder)
      t.has(shown, ("South: %s. North: human."):format(seated))
      assert.is_nil(shown:find "\nran\n" or shown:find "\nloaded")
    end
  end)

  it("leaves a game's name to the game, and names a record that is missing", function()
    t.has(t.shell("echo oops > kalah; sower kalah", "position\n"), "4,4,4,4,4,4/")
    assert.same({ "", "sower: gone.sower: No such file or directory\n", 1 }, { t.shell "sower gone.sower" })
  end)
end)

describe("a decided game", function()
  local CLOSE = "position 0,3,0,0,0,0,4,1/0,0,0,0,0,1,0,1 37,33 s\n"

  it("says so once, and skips to the end", function()
    local shown = t.prompt("uthi", "finish\n" .. CLOSE .. "h1+\nb2+\nfinish\n")
    t.has(shown, "the result is not certain yet", "a lead of 8 and only 6 left", "Sower played the last", "South wins")
    assert.equal(1, select(2, shown:gsub("is certain to win", "")))
  end)

  it("says so when `undo` goes back into one that was loaded", function()
    local folder = t.folder()
    t.prompt("uthi", CLOSE .. "h1+\nfinish\nsave g.sower\n", folder)
    t.has(t.shell("sower g.sower", "undo\nfinish\n", folder), "is certain to win", "Sower played the last")
  end)

  it("is not claimed where the score does not decide, or can fall", function()
    local line = "position 1,1,1,1,1,1/1,1,1,1,1,1 30,6 s\n"
    t.has(t.prompt(t.variant "", line), "South is certain to win")
    for _, body in ipairs {
      "function game:count(s, why) s:win(NORTH, why) end",
      "function game:play(s, hole) s:sow(hole) s:capture(s:store(s.opponent)) end",
    } do
      assert.is_nil(t.prompt(t.variant(body), line):find "certain")
    end
  end)

  it("tells a run of forced passes in one line", function()
    local bot = t.write("east.lua", "return function(state) return state:moves()[2] end")
    local shown = t.shell("sower uthi --north " .. bot, "position 1,0,1,0,1,0,0,0/0,0,0,0,0,0,0,0 9,9 s quiet=43\n")
    t.has(shown, "South has no legal move, and passes 3 times in a row.")
  end)
end)

describe("rules", function()
  it("leads with the game, and keeps what options do for the end", function()
    assert.matches(
      "^Uthi %(Embu, Kenya%)\n\n  1%. There are two rows[^=]*Source: .*\nOptions .*Rule 2: With missing=N",
      (t.shell "sower rules uthi")
    )
    t.has(t.shell "sower rules uthi:missing=2", "  2. With missing=N")
  end)
end)
