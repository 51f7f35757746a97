local t = require "tests.support"

describe("the prompt, through a pipe", function()
  it("prints plain text, and ASCII outside UTF-8 locales", function()
    assert.is_nil(t.prompt("uthi", "c1+\n"):find "\27")
    assert.is_nil(t.shell("LANG=C sower toguz-kumalak", "rules\na1\n"):find "[\x80-\xff]")
  end)

  it("fits 4x16, and wraps 2x40, in 80 columns", function()
    for _, game in ipairs { "moruba:holes=16,seeds=12", "en-gehe" } do
      for line in t.prompt(game, "a1\nhelp\nrules\n"):gmatch "[^\n]+" do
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
      "as just h1+ or h1-"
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
    local shown = t.shell("sower uthi", "help undo\nrules 7\nlevel 1\nnew kalah holes=4\nposition\n")
    t.has(shown, "go back to your last turn", "7. A move has invaded", "- Rule 7:", "alphabeta:level=1.", "4,4,4,4/4")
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

  it("explains common slips in Lua", function()
    for body, hint in pairs {
      ["return game function game:play() end"] = "put this above it",
      ["local why = “three”"] = "straight quotes",
      ["if 1 = 1 then end"] = "compare with `==`",
      ["if 1 != 1 then end"] = "`~=`",
      ["local n = 1 n += 1"] = "n = n + 1",
      ["function game:play(s, hole) s:sow(hole + self.bonus) end"] = "a counter is `s.bonus`",
    } do
      t.has(t.prompt(t.variant(body), ""), hint)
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

  it("has the other commands", function()
    t.has(
      t.prompt(
        "kalah",
        "moves\nhint\npreview c1\nc1\nhistory\nflip\nplayers\nanalyse 20\nreview\nresign\nundo\nnorth random\n"
      ),
      "a1 b1 c1 d1 e1 f1",
      "Try ",
      "South would play c1.",
      "1. c1",
      "f    e    d",
      "South: human",
      "Value",
      " in 1 move",
      "North wins (South resigned).",
      "The game goes on.",
      "North is played by random."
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

  it("keeps a whole round, and the help, on a short screen", function()
    local terminal <close> = t.terminal("sower uthi --seed 1", nil, 24)
    terminal:expect "south>"
    for line, first in pairs { ["c1+"] = "South plays c1+.", help = "Type a move" } do
      terminal:enter(line, first)
      terminal:expect "south>"
      t.has(terminal:tmux "capture-pane -p", "south> " .. line)
    end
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

  it("works for bots and their evaluations", function()
    local bots = t.root .. "/examples/bots/"
    t.has(
      t.shell("sower kalah --north " .. bots .. "minimax.lua", "break minimax.lua:11\na1\nme\nunbreak\nabort\n"),
      "minimax.lua:11, in value",
      '"north"'
    )
    t.has(
      t.shell("sower kalah --north " .. bots .. "lead.lua", "break evaluate\na1\ns.mover\nabort\n"),
      "lead.lua:3, in evaluate"
    )
  end)
end)
