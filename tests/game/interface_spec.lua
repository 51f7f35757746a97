local sower = require "sower"
local t = require "tests.support"

describe("a state", function()
  it("raises on an illegal move, blames the caller, and changes nothing", function()
    local state = sower.load "uthi":start()
    assert.matches(
      "interface_spec.lua:%d+: c1 is illegal: it needs a direction",
      t.raises("c1", function()
        state:play "c1"
      end)
    )
    t.raises("no move to take back", state.undo, state)
    assert.equal("5,5,5,5,5,5,5,5/5,5,5,5,5,5,5,5 0,0 s opening=2", tostring(state))
  end)

  it("tells a bot the board's shape, holes, owners, counters and key", function()
    local game = sower.load "uthi:holes=4,missing=5"
    local state = game:start()
    assert.same({ 2, 4 }, { state:shape() })
    assert.same({ "b2", "c2", "d2" }, state:holes "north")
    assert.same({ "south" }, { state:owner "a1", state:owner "a2" })
    assert.same({ opening = 2, quiet = 0 }, state:counters())
    assert.equal(state:key(), game:position(tostring(state)):key())
    assert.not_equal(state:key(), state:copy():play "b1+":key())
  end)

  it("is copied with what has repeated", function()
    local state = sower.load "oware":position "1,0,0,0,0,0/0,0,0,0,0,1 23,23 s"
    for _ = 1, 12 do
      state = state:copy():play(state:moves()[1])
    end
    assert.equal("draw", state:winner())
  end)
end)

describe("a position line", function()
  local game = sower.load "moruba:holes=4"

  it("may be typed loosely", function()
    assert.equal(
      "1,2,3,4/0,0,0,0/0,0,0,1/9000,0,0,0 1,2 n take=1",
      tostring(game:position "\u{feff} 1, 2,3 ,4 / 0,0,0,0/0,0,0,1/9000,0,0,0   1 , 2  N  TAKE = 1\r\n")
    )
  end)

  it("is refused with the cause", function()
    for line, cause in pairs {
      ["1,1,1,1/1,1,1,1 0,0 s"] = "2 rows, but this board has 4",
      ["1,1,1,1/1,1,1/1,1,1,1/1,1,1,1 0,0 s"] = "row 3 has 3 holes",
      ["1,1,1,1/1,1,1,1/1,1,1,1/1,1,1,1 0,0 s tak=1"] = "did you mean `take`?",
      ["1,1,1,1/1,1,1,1/1,1,1,1/1,1,1,1 0,0 s take=9"] = "take must be from 0 to 3",
      ["1,1,1,1/1,1,1,1/1,1,1,1/1,1,1,1 0,0 -"] = "`result`",
      ["1,1,1,1/1,1,1,1/1,1,1,1/1,1,1,99999999999999999999 0,0 s"] = "more than 30000 seeds",
    } do
      t.raises(cause, game.position, game, line)
    end
  end)
end)

describe("a game", function()
  it("shows what the manual documents, and no more", function()
    local game = sower.load "kalah:seeds=3"
    assert.same(
      { name = "Kalah", spec = "kalah:seeds=3", settings = { holes = 6, seeds = 3, empty_capture = false } },
      game
    )
    assert.is_nil(game.handle)
    t.raises("with a colon", game.start)
    assert.equal("d1", sower.bot("examples/bots/first.lua", game):move(game:position "1,1,1,1,1,1/0,0,0,1,0,0 0,0 s"))
  end)
end)

describe("the module", function()
  it("blames the caller for a wrong argument", function()
    local kalah, oware = sower.load "kalah", sower.load "oware"
    local bot, closed = sower.bot("greedy", kalah), sower.bot("greedy", kalah)
    closed:close()
    for cause, call in pairs {
      ["a state of this game"] = { bot.move, bot, oware:start() },
      ["but no `tme`"] = { bot.move, bot, kalah:start(), { tme = 3 } },
      ["has been closed"] = { closed.move, closed, kalah:start() },
      ["a move is expected"] = { kalah.events, kalah, kalah:start() },
      ["needs a game"] = { sower.bot, "mcts" },
      ["options go in the spec"] = { sower.load, "kalah", { holes = 4 } },
    } do
      local message = t.raises(cause, function()
        call[1](table.unpack(call, 2))
      end)
      t.has(message, "interface_spec.lua:")
    end
  end)
end)

describe("a spec", function()
  it("finds a game by its other names", function()
    for name, id in pairs { awale = "oware", MARUBA = "moruba", ["Toğız Qumalaq"] = "toguz-kumalak" } do
      assert.equal(id, sower.load(name).spec)
    end
  end)

  it("is refused with the cause", function()
    for spec, cause in pairs {
      ["uthi:hole=6"] = "did you mean `holes`?",
      ["uthi:holes=3"] = "must be 4 to 16",
      ["uthi:series=2"] = "on or off",
      ["uthi:holes"] = "NAME=VALUE",
      uhti = "did you mean `uthi`?",
      ["./none.lua"] = "No such file",
    } do
      t.raises(cause, sower.load, spec)
    end
  end)
end)

describe("a rule file", function()
  local function play(body, fields)
    return sower.load(t.variant(body, fields)):start():play "a1"
  end

  it("is told its mistakes, with the line", function()
    t.raises("variant.lua:1: sower.rules has no field `optoins`; did you mean `options`?", play, "", "optoins = {}")
    t.raises("variant.lua:1: `board` has no field `colums`", play, "", "board = { colums = 3 }")
    t.raises("variant.lua:1: a track passes a hole twice", play, "", 'board = { tracks = { south = "a1 b1 a1" } }')
    t.raises("version 2 of the rule interface", play, "", "version = 2")
    for body, cause in pairs {
      ["s:sew(hole)"] = "there is no field or method `sew`; did you mean `sow`?",
      ["return self.opt.hole"] = "there is no option `hole`; did you mean `holes`?",
      ["return SOUHT"] = "there is no global `SOUHT`",
      ["s.sow(hole)"] = "write s:sow(...), with a colon",
      ["s:put(hole, 9)"] = "s:put: seeds can be put on the board only in `setup`",
      ["self.seen = true"] = "cannot change `seen`: state kept outside the position",
      ["game = nil"] = "cannot change `game`: state kept outside the position",
    } do
      t.raises("variant.lua:2: " .. cause, play, ("function game:play(s, hole) %s end"):format(body))
    end
    t.raises(
      "variant.lua:2: nothing ever calls the step `paly`; did you mean `play`?",
      play,
      "function game:paly() end"
    )
    t.raises("variant.lua:2: define a step with a colon", play, "function game.play(s, hole) s:sow(hole) end")
    t.raises("did you mean `capture`?", play, "function game:captures() end")
    t.raises("it calls s:offer", play, "function game:moves() return { 1 } end")
    t.raises(
      "variant.lua:2: the move ended with seeds still in hand",
      play,
      "function game:play(s, hole) s:lift(hole) end"
    )
  end)

  it("names the sides as a bot does, and can remember a side or a switch", function()
    local state = play(
      'function game:play(s, hole) s:sow(hole) s.last, s.begun = s.mover, s.opponent == "north" end',
      'counters = { last = { kind = "side" }, begun = false, next_up = NORTH }'
    )
    assert.equal("4,4,4,4,4,4/0,5,5,5,5,4 0,0 n begun=1 last=s next_up=n", tostring(state))
    assert.same({ last = "south", begun = true, next_up = "north" }, state:counters())
    t.raises("`seeds_on` needs SOUTH or NORTH, not 1", play, "function game:play(s) s:seeds_on(1) end")
    t.raises('`seeds_on` needs SOUTH or NORTH, not "east"', play, 'function game:play(s) s:seeds_on "east" end')
    t.raises("`on` needs true or false, not 1", play, "function game:play(s) s.on = 1 end", "counters = { on = false }")
    t.raises("only a number has `min` and `max`", play, "", "counters = { on = { start = false, max = 3 } }")
  end)

  it("can remember a hole, which players see by its name", function()
    local fields = 'counters = { last = { kind = "hole" } }, marks = { from = "hole" }'
    local state = play("function game:play(s, hole) s.last = s:sow(hole) s.from[s.last] = hole end", fields)
    assert.equal("4,4,4,4,4,4/0,5,5,5,5,4 0,0 n last=e1 from=e1:a1", tostring(state))
    assert.same({ { last = "e1" }, { from = "a1" } }, { state:counters(), state:marks "e1" })
    t.raises("`opposite` needs a hole, not the south store", play, "function game:play(s) s:opposite(s:store()) end")
    t.raises('`capture` needs a hole of this board, not "a3"', play, 'function game:play(s) s:capture "a3" end')
  end)

  it("is stopped from mixing up its parent with itself", function()
    local parent = 'local kalah = require "kalah"\n'
    t.raises("variant.lua:3: this gives `capture` to the parent", play, parent .. "function kalah:capture() end")
    t.raises(
      "variant.lua:3: call the parent's step with a dot and `self`: kalah.play(self, s, ...)",
      play,
      parent .. "function game:play(s, hole, way) kalah:play(s, hole, way) end"
    )
  end)

  it("lists its changes after the rules that it inherits", function()
    local function shown(fields)
      return (t.shell("sower rules " .. t.variant("", fields)))
    end
    t.has(shown 'changes = { "Sow twice." }', "Those are the rules of Kalah. In Variant:\n  6. Sow twice.")
    t.has(shown "", "this file lists no `changes`")
    assert.is_nil(shown 'rules = { "Sow." }':find "Those are")
  end)

  it("cannot sow for ever, whatever loop it writes", function()
    for _, loop in ipairs {
      "while true do hole = s:sow(hole) end",
      "while true do pcall(function() hole = s:sow(hole) end) end",
      "while true do s:lift(hole); s:drop(hole, s:hand()) end",
    } do
      t.raises("endless", play, ("function game:play(s, hole) %s end"):format(loop))
    end
  end)

  it("can give an endless move a meaning", function()
    assert.equal(
      "4,4,4,4,4,4/4,4,4,4,4,4 0,0 - result=draw",
      tostring(
        play "function game:play(s, hole) while true do hole = s:sow(hole) end end function game:endless(s) s:draw() end"
      )
    )
  end)

  it("is found by name in the user's folders", function()
    local folder = t.folder()
    t.shell("mkdir rules && cd rules && sower new house --from moruba:holes=5", nil, folder)
    t.has(t.shell(("SOWER_PATH=%s sower list house"):format(folder)), "house  4x5")
  end)
end)

describe("the command line", function()
  it("exits with 0, 1 or 2", function()
    for command, status in pairs {
      ["--help"] = 0,
      ["--version"] = 0,
      ["rules uthi"] = 0,
      ["rules uhti"] = 1,
      ["run none.lua"] = 1,
      ["perft kalah"] = 2,
      ["match kalah a"] = 2,
      ["--sede 1"] = 2,
      ["study kalah --games x"] = 2,
      ["stuyd kalah"] = 2,
    } do
      assert.equal(status, select(3, t.shell("sower " .. command)), command)
    end
  end)

  it("lists, filters and counts", function()
    assert.matches("^moruba +4x8 +Pedi +South Africa\n$", (t.shell "sower list maruba"))
    assert.matches("^uthi ", (t.shell "sower list --region kenya --people embu --board 2x8"))
    assert.same({ 16, 240, 2660 }, t.json "sower perft moruba 3".counts)
  end)

  it("writes new games, variants, copies and bots that play, and overwrites nothing", function()
    local folder = t.folder()
    t.shell(
      "sower new a && sower new b --from uthi:holes=6 && sower new c --from uthi:holes=6 --copy && sower new d --bot --types",
      nil,
      folder
    )
    for _, name in ipairs { "b", "c" } do
      assert.equal(
        sower.load "uthi:holes=6":start():perft(3),
        sower.load(("%s/%s.lua"):format(folder, name)):start():perft(3)
      )
    end
    assert.equal(0, t.json("sower match a.lua d.lua random --games 2 --nodes 50", folder).forfeits)
    t.has(t.read(folder .. "/sower.d.lua"), "---@class sower.S")
    t.has(select(2, t.shell("sower new a", nil, folder)), "a.lua is already there")
  end)
end)
