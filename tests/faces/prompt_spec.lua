local t = require "tests.support"

local KALAH = "sower kalah --north human"

describe("the prompt, through a pipe", function()
  it("prints plain text, and ASCII outside UTF-8 locales", function()
    assert.matches("^[^\27]*│[^\27]*South plays c1%+%.[^\27]*$", t.prompt("uthi", "c1+\n"))
    local ascii = t.shell("LANG=C sower toguz-kumalak", "rules\na1\n")
    assert.matches("^[\n -~]*%+%-%-%-[\n -~]*Also called: [\n -~]*South plays a1%.[\n -~]*$", ascii)
  end)

  it("fits 4x16, and wraps 2x40, in 80 columns", function()
    for _, game in ipairs { "moruba:holes=16,seeds=12", "en-gehe" } do
      local shown = t.prompt(game, "a1\nhelp\nrules\n")
      t.has(shown, "South plays a1.", "Type a move", "  1. ")
      for line in shown:gmatch "[^\n]+" do
        assert.is_true(utf8.len(line) <= 80, line)
      end
    end
  end)

  it("takes moves as people type them", function()
    for _, typed in ipairs { "c1-", "  C1 - ", "c1 cw", "3 clockwise", "c1\ncw", "c1, clock-wise", "play c1-", "1c-" } do
      t.has(t.prompt("uthi", typed .. "\n"), "South plays c1-.")
    end
    t.has(t.prompt("kalah", "\u{feff}1\r1\r\n"), "South plays a1.", "North plays f2.")
    t.has(t.prompt("moruba", "g1\nd4\n"), "tlaba", "tlola", "South moves again", "South plays xd4.")
    t.has(t.prompt("moruba", "g1\ntake d4\n3\n"), "South plays xd4.", "by its column and row")
    t.has(
      t.prompt("uthi", "c1\n\nh1 left\n"),
      "+ (counterclockwise, to d1) or - (clockwise, to b1)",
      "did you mean h1+ or h1-?"
    )
    t.has(t.prompt("oware", "1. a1 a2 2. b1\nhistory\n"), "\n1. a1 a2 2. b1\n")
  end)

  it("lets a word that the game is waiting for come before a command", function()
    local game = t.variant(
      'function game:moves(s) s:offer_word "go" end function game:choose(s) s:finish "gone" end',
      'words = { "go" }'
    )
    t.has(t.prompt(game, "go\n"), "South plays go.")
  end)

  it("draws the stores that are sown into", function()
    t.has(t.prompt("kalah", "c1\n"), "│   0 │   4    4    4    4    4    4  │     │", "[5] │   1 │")
  end)

  it("explains one command or one rule, and sets the level", function()
    local shown = t.shell("sower uthi", "help undo\nrules 7\nlevel 3\nnew kalah holes=4\nposition\n")
    t.has(shown, "go back to your last turn", "7. A move has invaded", "- Rule 7:", "expert:level=3.", "4,4,4,4/4")
    assert.is_nil(shown:find "redo" or shown:find "Rule 8")
  end)

  it("steps through the whole of the last turn", function()
    t.has(t.prompt("moruba", "g1\nxd4\nwatch\n"), "g1, lap 1:")
  end)

  it("says where captured seeds are sown again", function()
    t.has(
      t.prompt(
        "bao",
        "position 0,0,0,0,0,0,0,0/0,0,0,1,2,0,0,0/0,0,0,1,0,0,0,0/0,0,0,0,0,0,0,0 0,0 s reserve_s=2 reserve_n=2\nd2-\n"
      ),
      "sown clockwise from a2"
    )
  end)

  it("tells a lap once and whole, and then the captures that interrupted it", function()
    local shown = t.prompt("pallanguzhi", "position 0,0,0,0,0,0,2/4,3,3,0,0,0,0 0,0 s\na1\nwatch\n")
    t.has(
      shown,
      "4 seeds from a1, ending in e1.\n  South captures 8 seeds: 4 from b1 and 4 from c1",
      "1 seed from a1, as far as b1, with 3 still in hand."
    )
  end)

  it("explains common slips in Lua", function()
    for body, hint in pairs {
      ["return game function game:play() end"] = "put this above it",
      ["local why = “three”"] = "straight quotes",
      ["if 1 = 1 then end"] = "compare with `==`",
      ["if 1 != 1 then end"] = "`~=`",
      ["local n = 1 n += 1"] = "n = n + 1",
      ["function game:play(s, hole) s:sow(hole + self.bonus) end"] = "a counter is `s.bonus`",
    } do
      t.has(t.prompt(t.variant(body), "", nil, body:find "bonus" and 0 or 1), hint)
    end
  end)

  it("says why a move is refused, and what a misspelt word might be", function()
    t.has(
      t.prompt("uthi", "z9+\na2+\nhepl\nnew morubaa\nmorubaa\n"),
      "z9+ is not a move on this board",
      "that hole is North's",
      "did you mean `help`?",
      "did you mean `moruba`?",
      "did you mean `new moruba`?"
    )
  end)

  it("explains captures, extra moves and ends", function()
    t.has(t.prompt("kalah", "position 1,0,0,0,0,2/0,0,3,0,0,0 0,0 s\nc1\n"), "South captures 2 seeds from f2 (opposite")
    t.has(t.prompt("kalah", "c1\n"), "South moves again: the last seed fell into the store.")
    t.has(
      t.prompt(
        "oware",
        "position 1,0,0,0,0,0/0,0,0,0,0,1 23,23 s\n" .. ("f1 a2 a1 f2 b1 e2 c1 d2 d1 c2 e1 b2 "):gsub(" ", "\n")
      ),
      "repetition",
      "24 to 24"
    )
  end)

  it("says why a position that is set up is over, and promises no move after the end", function()
    t.has(
      t.prompt("oware", "position 0,0,0,0,0,0/1,1,0,0,0,0 22,24 s\n"),
      "the player to move has no legal move",
      "24 to 24"
    )
    assert.is_nil(t.prompt("kalah", "position 0,0,0,0,0,5/0,0,0,0,0,1 22,20 s\nf1\n"):find "moves again")
  end)

  it("does not save over a script", function()
    t.has(t.prompt("kalah", "save mine.lua\n"), "not saved")
  end)

  it("sums up a long move, and steps through it", function()
    local shown = t.prompt(
      "moruba",
      "position 2,2,2,2,2,2,2,2/0,0,0,0,0,0,0,0/1,5,1,0,1,4,3,0/2,3,2,3,0,1,2,1 0,0 s\na1\nstep\n\nq\n"
    )
    t.has(shown, "86 laps in all", "a1, lap 2:")
    assert.is_nil(shown:find "lap 3:")
  end)

  it("plays and announces a forced pass", function()
    t.has(
      t.prompt("moruba", "position 1,2,2,0,0,1,0,1/0,1,0,0,0,1,0,0/1,0,1,0,1,3,1,0/0,1,0,1,0,1,0,1 0,0 s\n"),
      "South has no legal move, and passes."
    )
  end)

  it("undoes and redoes to the player's own turn", function()
    local lines = {}
    for line in
      t.shell("sower kalah --seed 1", "a1\nposition\nundo\nposition\nredo\nposition\n"):gmatch "\n(%d[^\n]* [sn])\n"
    do
      lines[#lines + 1] = line
    end
    assert.same({ lines[1], "4,4,4,4,4,4/4,4,4,4,4,4 0,0 s", lines[1] }, lines)
  end)

  it("lists, previews and recalls moves", function()
    t.dialogue(
      KALAH,
      [[
      [board]
      > moves
      a1 b1 c1 d1 e1 f1
      > preview a1
      South would play a1.
        4 seeds from a1, counterclockwise, ending in e1.
      [board]
      That was a preview: nothing has been played.
      > history
      No move has been played yet.
      > a1
      South plays a1.
        4 seeds from a1, counterclockwise, ending in e1.
      [board]
      > history
      1. a1]]
    )
  end)

  it("resigns, and takes that back", function()
    t.dialogue(
      KALAH,
      [[
      [board]
      > resign
      [board]
      North wins (South resigned).
      > a1
      the game is over; `undo` goes back, and `new` starts another
      > undo
      The game goes on.
      [board] ]]
    )
  end)

  it("seats players", function()
    t.dialogue(
      KALAH,
      [[
      [board]
      > north greedy
      North is played by greedy.
      > players
      South: human. North: greedy.
      Bots: alphabeta, ...
            ...]]
    )
  end)

  it("turns the board round", function()
    t.has(t.prompt("kalah", "flip\n"), "f    e    d")
  end)

  it("names a file that is missing, and nothing of its own source", function()
    t.dialogue(
      KALAH,
      [[
      [board]
      > load nothere.sower
      nothere.sower: No such file or directory
      > new ./nothere.lua
      ./nothere.lua: No such file or directory
      > rules ./nothere.lua
      ./nothere.lua: No such file or directory
      > north nothere.lua
      nothere.lua: No such file or directory
      > save nowhere/game
      not saved: nowhere/game: No such file or directory]]
    )
  end)

  it("does not save over a read-only file", function()
    local folder = t.folder()
    t.dialogue(
      "echo old > game; chmod 444 game; " .. t.UNPRIVILEGED .. KALAH,
      [[
      [board]
      > save game
      not saved: game: Permission denied]],
      folder
    )
    assert.equal("old\n", t.read(folder .. "/game"))
  end)

  it("numbers the move at which reloaded rules part as `history` does", function()
    local path = t.variant ""
    t.dialogue(
      ("sower %s --north human"):format(path),
      ([[
      [board]
      > for move in ("a1 f2 b1 c1"):gmatch "%%S+" do state:play(move) end
      [board]
      > history
      1. a1 f2 2. b1 c1
      > do local file <close> = io.open(%q, "r+"); file:seek("end", -12) file:write %q end
      > reload
      Reloaded Variant.
      The new rules part from this game at move 2, b1: ...
      The game stands just before that; ...
      moves to come.
      [board] ]]):format(path, "function game:play(s, hole) s:sow(hole) end return game")
    )
  end)

  it("shows stores only in a game that keeps scores", function()
    assert.matches("\n  South %(human%)   <%- to move\n", t.prompt("hus", ""))
    assert.matches("\n  South %(human%)   store 0   <%- to move\n", t.prompt("oware", ""))
    local line = t.prompt("hus", "position\n"):match "\n(%d[^\n]*)":gsub(" 0,0 ", " 3,0 ")
    t.has(t.prompt("hus", "position " .. line .. "\n"), "South (human)   store 3")
    assert.equal(1 + 48, select(2, t.shell "sower draw hus":gsub("<rect", ""))) -- the board and its holes
  end)

  it("watches the move that it offered to show, though the bot has replied", function()
    local shown = t.shell("sower moruba --north " .. t.root .. "/examples/bots/first.lua", "a1\nstep\nq\n")
    assert.matches("South plays a1.-7 laps in all; `watch` or `step`.-North plays.-\na1, lap 1: ", shown)
  end)

  it("passes on what a bot prints, and keeps its memory through an error at the prompt", function()
    local bot =
      t.write("count.lua", "local n = 0 return function(state) n = n + 1 print(n) return state:moves()[1] end")
    assert.matches(
      "\n1\nNorth plays.-no command.-\n2\nNorth plays",
      (t.shell("sower oware 2>&1 --north " .. bot, "a1\noops\nb1\n"))
    )
  end)

  it("runs Lua, with locals that last and the game at hand", function()
    t.has(
      t.prompt(
        "kalah",
        "local n = 3\nn\nfunction f(x)\n return x * n\nend\nf(5)\n={a=1,2}\nstate:play'c1'\nundo\nerror'no'\n"
      ),
      "\n3\n15\n{ 2, a = 1 }\n",
      "Took back 1 move.",
      "prompt:1: no"
    )
  end)

  it("lets two bots finish, the same way for the same seed", function()
    local command = "sower moruba --south mcts:level=1 --north greedy --seed 5"
    t.has(t.shell(command), "The game is over")
    assert.equal((t.shell(command)), (t.shell("SOWER_NATIVE=off " .. command)))
  end)

  it("loses nothing to a bot that errs", function()
    local bot = t.write("bad.lua", "return function(state)\n  return state:movs()\nend")
    t.has(
      t.shell("sower kalah --north " .. bot .. " 2>&1", "a1\nnorth human\nf2\n"),
      "bad.lua:2:",
      "did you mean `moves`?",
      "2 | return state:movs()",
      "position: 4,4,4,4,4,4/0,5,5,5,5,4 0,0 n",
      "North plays f2."
    )
  end)
end)

describe("the prompt, on a terminal", function()
  it("has colour, unless NO_COLOR is set", function()
    for prefix, coloured in pairs { [""] = true, ["NO_COLOR=1 "] = false } do
      local terminal <close> = t.terminal(prefix .. "sower")
      terminal:expect "south>"
      assert.equal(coloured, terminal:tmux "capture-pane -p -e":find "\27%[" ~= nil)
    end
  end)

  it("completes, survives Ctrl-C, and runs a paste in order", function()
    local terminal <close> = t.terminal "sower kalah --north human"
    terminal:expect "south>"
    for typed, completed in pairs {
      hist = "history",
      ["new moruba:ext"] = "moruba:extra=",
      ["=state:pe"] = "state:perft",
    } do
      terminal:type(typed)
      terminal:keys "Tab"
      terminal:expect(completed)
      terminal:keys "C-c"
      terminal:expect "^C"
    end
    for _, endless in ipairs { "while true do pcall(function() while true do end end) end", "state:perft(40)" } do
      terminal:enter("print('go' .. 'ing') " .. endless, "going")
      terminal:keys "C-c"
      terminal:expect "Interrupted."
    end
    terminal:tmux "set-buffer 'a1\nf2\nfunction twice(x)\n  return 2 * x\nend\ntwice(21)' ';' paste-buffer -p"
    terminal:keys "Enter"
    terminal:expect "North plays f2."
    terminal:expect "42"
  end)

  it("completes the debugger's commands", function()
    local terminal <close> = t.terminal "sower kalah --north human"
    terminal:expect "south>"
    terminal:enter("debug a1", "debug>")
    terminal:type "con"
    terminal:keys "Tab"
    terminal:expect "continue"
  end)

  it("keeps the help on a short screen", function()
    local terminal <close> = t.terminal("sower", nil, 24)
    terminal:expect "south>"
    terminal:enter("help", "Type a move")
    terminal:expect "south>"
    t.has(terminal:tmux "capture-pane -p", "south> help")
  end)

  for name, round in pairs {
    ["marks the changes of both moves"] = { "uthi", "c1+", "│            -5   +3   +2" },
    ["tells long moves in brief"] = { "moruba", "a1", "North plays b4 xe1. 7 laps" },
    ["counts forced passes"] = { "uthi", "a1+", "South passing", "position 2,2,2,2,2,2,2,2/1,0,0,0,0,0,0,0 10,53 s" },
  } do
    it("keeps a whole round on 80x24, and " .. name, function()
      local game, move, words, setting = table.unpack(round)
      local terminal <close> = t.terminal(("sower %s --seed 1 --north alphabeta:level=2"):format(game), nil, 24)
      terminal:expect "south>"
      if setting then terminal:enter(setting, "\nsouth>") end
      terminal:enter(move, "South plays")
      terminal:expect "North plays"
      terminal:expect(setting and "sower>" or "south>")
      t.has(terminal:tmux "capture-pane -p", "south> " .. move, words)
    end)
  end

  it("stops a bot on Ctrl-C, and lets it go on", function()
    local bot = t.write("slow.lua", 'return function() print "thinking" while true do end end')
    local terminal <close> = t.terminal("sower kalah --time 600000 --south " .. bot)
    terminal:expect "thinking"
    terminal:keys "C-c"
    terminal:expect "Interrupted. `go` lets the bot try again."
    terminal:enter("go", "thinking")
    terminal:keys "C-c"
    terminal:expect "south>"
    terminal:enter("a1", "north>")
  end)

  it("keeps the history and the autosaves private", function()
    local terminal <close> = t.terminal "umask 022; sower kalah --north human"
    terminal:expect "south>"
    terminal:enter("a1", "north>")
    local modes = t.shell("find state -printf '%y %m\\n' | sort", nil, terminal.folder)
    assert.equal("d 700\nd 700\nd 700\nf 600\nf 600\n", modes)
  end)

  it("says when it cannot save a game or the history, and saves again when it can", function()
    local terminal <close> = t.terminal "touch state; sower kalah --north human"
    terminal:expect "south>"
    terminal:enter("a1", "What you type is not being kept")
    terminal:expect "The game is not being saved for `resume`: "
    terminal:expect "north>"
    os.remove(terminal.folder .. "/state")
    terminal:enter("f2", "south>")
    t.has(t.shell("cat state/sower/games/*", nil, terminal.folder), "1. a1 f2")
  end)

  it("asks before it saves over a file that is not a game", function()
    local terminal <close> = t.terminal "echo thesis > notes.txt; sower kalah"
    terminal:expect "south>"
    terminal:enter("save notes.txt", "Replace it")
    terminal:enter("n", "left alone")
    assert.equal("thesis\n", t.read(terminal.folder .. "/notes.txt"))
  end)

  it("keeps the game and the history when the terminal is closed", function()
    local first = t.terminal "sower moruba --north human"
    first:expect "south>"
    first:enter("a1", "north>")
    first:enter "function three()"
    first:enter "return 1 + 2"
    first:enter "end"
    first:enter("=6*7", "42")
    first:close()
    local second <close> = t.terminal("sower", first.folder)
    second:expect "`resume`"
    second:expect "south>"
    second:keys "Up Up"
    second:expect "function three()"
    second:expect "end"
    second:keys "Enter"
    second:enter("three() * 11", "33")
    second:enter("resume", "Loaded 1 move of Moruba.")
    second:expect "north>"
    second:keys "C-d"
    second:expect "status 0"
  end)

  it("goes from a new variant to a study", function()
    local terminal <close> = t.terminal(
      "sower new mine --from kalah && sower ./mine.lua --north human"
        .. " && sower check mine.lua --games 50 && sower study mine.lua kalah --games 500 --seed 1"
    )
    terminal:expect "south>"
    terminal:enter("position 1,0,0,0,0,2/1,0,3,0,0,0 0,0 s", "south>")
    terminal:enter("c1", "the last seed goes too")
    local source = t.read(terminal.folder .. "/mine.lua")
    t.write("mine.lua", source .. " oops", terminal.folder)
    terminal:enter("reload", "the old rules are still running")
    t.write(
      "mine.lua",
      source:gsub("return parent.capture%b()", "local prey = s:opposite(hole)\n  s:capture(prey)"),
      terminal.folder
    )
    terminal:enter("reload", "at move 1, c1: now South's store holds")
    terminal:enter("break capture", "Stop 1: function capture")
    terminal:enter("c1", "local prey = s:opposite(hole)")
    terminal:enter("step", "s:capture(prey)")
    terminal:enter("locals", "hole = 6 (f1)")
    terminal:enter("s:seeds(prey) * 50", "100")
    terminal:enter("stack", "in play")
    terminal:enter("continue", "South captures 2 seeds from f2.")
    terminal:enter("quit", "No faults")
    terminal:expect "The shortest game found in which they differ"
    terminal:expect "status 0"
  end)
end)

describe("the debugger", function()
  it("stops on an event and goes on by lap and by move", function()
    t.has(
      t.prompt("moruba", "break on capture\ng1\nboard\nabort\nunbreak\ndebug a1\nlap\nlap\nmove\nb4\ncontinue\n"),
      "South captures 2 stones",
      "The move was not played.",
      "2 stones from a1, counterclockwise, ending in c1",
      "3 stones from c1",
      "South plays a1.",
      "in moves",
      "North plays b4."
    )
  end)

  it("refuses a stop that could never be reached", function()
    t.has(t.prompt("kalah", "break 3\nbreak on captures\n"), "does nothing during play", "did you mean `on capture`?")
  end)

  it("stops at the line of an error", function()
    local game =
      t.variant "function game:play(s, hole)\n  local n = hole * 7\n  s:sow(hole)\n  if n == 21 then s:capture(n) end\nend"
    t.has(
      t.prompt(game, "debug\n=n\ncontinue\n"),
      "variant.lua:5: `capture` needs a hole from 1 to 12, not 21",
      "move: c1",
      "Stopped at",
      "\n21\n"
    )
  end)

  it("stops in a bot that has been playing, with its memory", function()
    local bot = t.write("count.lua", "local n = 0\nreturn function(state)\n  n = n + 1\n  return state:moves()[1]\nend")
    local shown = t.shell("sower oware 2>&1 --north " .. bot, "a1\nbreak count.lua:4\nb1\nn * 100\nm\ncontinue\n")
    assert.matches("count.lua:4, in .-\n200\nthere is no variable or command `m`[^\n]*\nNorth plays", shown)
  end)

  it("does not go on stepping after an error in the rules", function()
    local game = t.variant "function game:play(s, hole)\n  s:sow(hole)\n  assert(hole ~= 2 or s:seeds(1) > 0)\nend"
    local shown = t.prompt(game, "a1\nf2\nbreak 4\nb1\nstep\nstep\nunbreak\nc1\n")
    t.has(shown, "in play: assertion failed!", "There are no stops.\nSouth plays c1.")
  end)

  it("does not go on stepping after an error in a bot", function()
    local bot = t.write("wrong.lua", 'return function() error "no idea" end')
    t.has(t.shell("sower 2>&1 kalah --north " .. bot, "debug a1\nmove\nundo\nc1\n"), "no idea", "South plays c1.")
  end)

  it("works for bots and their evaluations", function()
    local bots = t.root .. "/examples/bots/"
    t.has(
      t.shell("sower kalah --north " .. bots .. "minimax.lua", "break minimax.lua:16\na1\nme\nunbreak\nabort\n"),
      "minimax.lua:16, in value",
      '"north"'
    )
    t.has(
      t.shell("sower kalah --north " .. bots .. "lead.lua", "break evaluate\na1\ns.mover\nabort\n"),
      "lead.lua:3, in evaluate"
    )
  end)
end)
