local exhaust = require "tests.exhaust"
local sower = require "sower"
local system = require "sower.system"
local t = require "tests.support"

local function build(spec, seeds)
  return t.json(("SOWER_NATIVE=off sower tables %s --seeds %d"):format(spec, seeds))
end

local function load(spec)
  local game = sower.load(spec)
  game:interpret()
  return game
end

describe("the ranking", function()
  it("numbers each way to place the seeds once, and lower when a seed moves on", function()
    local program = t.folder() .. "/ranking"
    local command = "cc -std=c11 -Icore -o %s tests/core/ranking.c core/board/board.c 2>&1 && %s 2>&1"
    assert.equal("sound\n", (t.shell(command:format(program, program), nil, t.root)))
  end)
end)

describe("endgame tables", function()
  local function check(game, state, holds, memo)
    local found = game:lookup(state)
    if not found then return false end
    local measure = holds == "distance" and exhaust.distance or exhaust.margin
    local value, line = exhaust.value(state, measure, memo), tostring(state)
    assert.equal(found.winner and exhaust.winner(value), found.winner, line)
    assert.is_true((found.low or value) <= value and value <= (found.high or value), line)
    if found.ends_in then assert.equal(1000 - math.abs(value), found.ends_in, line) end
    if found.best and found.winner then
      local after = exhaust.value(state:copy():play(found.best), measure, memo)
      assert.same({ found.winner, found.value }, { exhaust.winner(after), found.value and after }, line)
    end
    return found.winner and (holds ~= "margin" or found.value) and true
  end

  -- The game, the seeds, what its tables hold, and whether the past matters in it.
  for _, case in ipairs {
    { "kalah:holes=3", 7, "margin" },
    { "mangala:holes=3", 6, "margin" },
    { "chungcajon:holes=3", 5, "margin" },
    { "uthi:holes=4,quiet=5", 4, "margin" },
    { "french-wari:holes=3,quiet=7", 5, "margin" },
    { "giuthi:holes=5,quiet=3", 4, "margin" },
    { "toguz-kumalak:holes=3,seeds=2", 4, "winner" },
    { "moruba:holes=4,quiet=5", 3, "distance" },
    { "altiev:holes=3,quiet=8", 5, "distance" },
    { "tchuka-ruma", 8, "distance" },
    { "oware:holes=2,seeds=2", 5, "winner", true },
    { "oware:holes=2,seeds=3,repetition=playstrategy,sweep=off,grand_slam=captures", 5, "winner", true },
  } do
    local spec, seeds, holds, has_past = table.unpack(case)
    it("agree with exhaustive search, at once and a few moves on: " .. spec, function()
      local report, game, memo, exact = build(spec, seeds), load(spec), not has_past and {} or nil, 0
      assert.equal(holds, report.holds)
      assert.equal(not has_past, report.exact == report.positions)
      math.randomseed(1)
      for _ = 1, 60 do
        local state = exhaust.scatter(game, math.random(seeds - 1, seeds))
        for ply = 1, 6 do
          if state:over() then break end
          local is_exact = check(game, state, holds, memo)
          assert.is_true(is_exact or ply > 1 or has_past or false, tostring(state))
          exact = exact + (is_exact and 1 or 0)
          state:play(state:moves()[math.random(#state:moves())])
        end
      end
      assert.is_true(exact >= 40, exact)
    end)
  end

  it("drop a bound whose play might meet an earlier position", function()
    local rules =
      'local game = sower.rules { from = "oware", name = "To the end" } function game:ending() end return game'
    local spec = t.write("to-the-end.lua", rules) .. ":holes=2,seeds=2"
    local game, spoilt = build(spec, 5) and load(spec), 0
    math.randomseed(1)
    for _ = 1, 100 do
      local state = exhaust.scatter(game, math.random(4, 5))
      while not state:over() do
        check(game, state, "margin")
        local fresh = game:lookup(game:position(tostring(state)))
        local value = exhaust.value(state, exhaust.margin)
        spoilt = spoilt + ((value < fresh.low or value > fresh.high) and 1 or 0)
        state:play(state:moves()[math.random(#state:moves())])
      end
    end
    assert.is_true(spoilt > 0)
  end)

  it("are the same on any number of threads", function()
    for _, game in ipairs { "kalah --seeds 7", "oware --seeds 5", "uthi --seeds 5" } do
      local command = "XDG_DATA_HOME=$PWD/%d sower tables %s --jobs %d >/dev/null && "
      local _, errors, status = t.shell(command:format(1, game, 1) .. command:format(3, game, 3) .. "diff -r 1 3 >&2")
      assert.equal(0, status, errors)
    end
  end)

  it("hold what an odd rule does for one side in one position", function()
    local game = t.variant [[
      function game:capture(s, hole)
        if s.mover == NORTH and s:seeds_on_board() == 3 and s:column(hole) == 2 then s:capture(hole) end
      end]] .. ":holes=2"
    build(game, 4)
    local loaded, memo = load(game), {}
    for _ = 1, 200 do
      local state = exhaust.scatter(loaded, 4)
      assert.is_true(state:over() or check(loaded, state, "margin", memo))
    end
  end)

  it("cover a counter that cannot be 0", function()
    local spec = t.write(
      "counted.lua",
      [[local game = sower.rules { from = "kalah", name = "Counted", counters = { prize = { min = 1, max = 2 } } }
      function game:capture(s, hole)
        if s:seeds(s:opposite(hole)) // s.prize > 0 then s:capture(s:opposite(hole)); s.prize = 3 - s.prize end
      end
      return game]]
    ) .. ":holes=2"
    build(spec, 4)
    local game, memo = load(spec), {}
    for _ = 1, 20 do
      local state = exhaust.scatter(game, 4)
      assert.is_true(state:over() or check(game, state, "margin", memo))
    end
  end)

  it("say nothing of a position with more seeds, or of another total where the rules read the score", function()
    build("oware:holes=3", 3)
    local game = load "oware:holes=3"
    assert.is_table(game:lookup(game:position "1,0,1/0,1,0 11,10 s"))
    assert.is_nil(game:lookup(game:position "1,1,1/0,1,0 10,10 s"))
    assert.is_nil(game:lookup(game:position "1,0,1/0,1,0 0,0 s"))
  end)
end)

describe("sower tables", function()
  it("tells a game why it cannot have them", function()
    local odd_score = t.variant "function game:capture(s, hole) if s:seeds(s:store()) == 7 then s:capture(hole) end end"
    local tried = t.variant [[
      function game:peek(s) if s:score() == 7 then s:refuse "no" end end
      function game:capture(s, hole) if s:try(self.peek) then s:capture(hole) end end]]
    for spec, why in pairs {
      bao = "from a reserve",
      [t.root .. "/tests/fixtures/wide/gems.lua"] = "kinds of piece",
      [t.write("waste.lua", 'return sower.rules { from = "kalah", name = "Waste", board = { discards = true } }')] = "leave the game",
      ["hus:quiet=9"] = "no seed left the board",
      ["congkak:holes=3"] = "come out of a store",
      [odd_score .. ":holes=2"] = "depends on the scores",
      [tried .. ":holes=2"] = "depends on the scores",
    } do
      for _, native in ipairs { "off", why:find "scores" and "on" or nil } do
        local _, errors, status = t.shell(("SOWER_NATIVE=%s sower tables %s --seeds 3"):format(native, spec))
        t.has(errors, "cannot have tables", why)
        assert.equal(1, status)
      end
    end
  end)

  it("refuses more than two players, and lots", function()
    for name, why in pairs { circle = "is only for two", dice = "without chance" } do
      local command = "SOWER_NATIVE=off sower tables %s/tests/fixtures/wide/%s.lua --seeds 2"
      t.has(select(2, t.shell(command:format(t.root, name))), why)
    end
  end)

  it("estimates first, and refuses what will not fit", function()
    local output, errors = t.shell "XDG_DATA_HOME=$PWD sower tables kalah --seeds 4"
    t.has(errors, "3640 positions: about ", " of disk and ")
    t.has(output, "3640 (100.0%)")
    local _, refusal, status = t.shell "XDG_DATA_HOME=$PWD sower tables kalah:holes=40 --seeds 30"
    t.has(refusal, "would need", "use fewer seeds")
    assert.equal(1, status)
  end)

  it("goes on from the layers that an interrupted run finished", function()
    local terminal <close> =
      t.terminal("trap : INT; XDG_DATA_HOME=$PWD " .. t.sower .. " tables oware --seeds 13 --jobs 1")
    terminal:expect " of 13 seeds"
    terminal:keys "C-c"
    terminal.seen = 0
    terminal:expect "status 130"
    local output, errors = t.shell("XDG_DATA_HOME=$PWD sower tables oware --seeds 4", nil, terminal.folder)
    assert.equal("", errors)
    t.has(output, "3640 positions")
  end)

  it("goes on after a kill, to the same files as a run that was left alone", function()
    local folder, command = t.folder(), "XDG_DATA_HOME=$PWD/%s " .. t.sower .. " tables oware --jobs 1 --seeds %d"
    local kill = " & until [ -e killed/sower/tables/*/5.table ]; do sleep 0.01; done; kill -9 $!; wait $!"
    assert.equal(137, select(3, t.shell(command:format("killed", 14) .. kill, nil, folder)))
    local list = "ls -i killed/sower/tables/*/[0-5].table"
    local kept = t.shell(list, nil, folder)
    local report = t.json(command:format("killed", 8), folder)
    assert.equal(kept, (t.shell(list, nil, folder)))
    local whole = t.json(command:format("whole", 8), folder)
    for seeds = 0, 8 do
      local name = ("/%d.table"):format(seeds)
      assert.is_true(t.read(report.folder .. name) == t.read(whole.folder .. name), name)
    end
  end)

  it("never believes a damaged file, and builds it again", function()
    local path = t.json("sower tables kalah:seeds=5 --seeds 9").folder .. "/9.table"
    local whole = t.read(path)
    local script = t.write(
      "look.lua",
      [[local game = require "sower".load "kalah:seeds=5"
      print((game:lookup(game:position "0,0,0,0,0,1/7,1,0,0,0,0 0,0 s") or {}).value)]]
    )
    assert.matches("^%-?%d+\n$", t.shell("sower run " .. script))
    local last = #whole - 100
    for _, damaged in ipairs {
      whole:sub(1, last - 1) .. string.char(whole:byte(last) ~ 1) .. whole:sub(last + 1),
      whole:sub(1, 30) .. "x" .. whole:sub(32),
      whole:sub(1, -9),
      whole .. whole,
      "",
    } do
      t.write("9.table", damaged, path:match "(.*)/")
      local output, errors = t.shell("sower run " .. script)
      assert.equal("nil\n", output)
      t.has(errors, "9.table is damaged", "--seeds 9")
    end
    t.write("9.table", whole:sub(1, last - 1) .. "\0" .. whole:sub(last + 1), path:match "(.*)/")
    t.shell "sower tables kalah:seeds=5 --seeds 9"
    assert.is_true(whole == t.read(path))
  end)

  it("keeps tables through a new comment, but not through a new rule or option", function()
    local function folder(body, options)
      return build(t.variant(body) .. (options or ""), 1).folder
    end
    local rule = "function game:capture(s, hole) if s:seeds_on_board() ~= %d then s:capture(hole) end end"
    local first = folder(rule:format(47))
    assert.equal(first, folder("-- A comment.\n\n" .. rule:format(47)))
    assert.not_equal(first, folder(rule:format(46)))
    assert.not_equal(first, folder(rule:format(47), ":seeds=3"))
    assert.is_table(system.stat(first .. "/1.table"))
  end)

  it("opens the tables that an earlier build stored", function()
    local folder = t.folder()
    t.shell(("mkdir sower && cp -r %s/tests/fixtures/v2/tables sower"):format(t.quote(t.root)), nil, folder)
    local command = "XDG_DATA_HOME=$PWD SOWER_NATIVE=off sower tables kalah:holes=2 --seeds 2"
    local output, estimate = t.shell(command, nil, folder)
    assert.equal("", estimate)
    t.has(output, "30 positions")
  end)

  it("leaves the name to a user's game", function()
    local folder = t.folder()
    t.write("tables.lua", 'return sower.rules { from = "kalah", name = "Tables" }', folder)
    t.has(t.prompt("tables", "position\n", folder), "4,4,4,4,4,4/4,4,4,4,4,4")
  end)
end)

describe("with endgame tables,", function()
  local ONE_NODE = { nodes = 1 }

  for _, case in ipairs { { "oware:holes=3", 7 }, { "moruba:holes=4,quiet=30", 4 }, { "kalah:holes=4", 8 } } do
    local spec, seeds = table.unpack(case)
    it("expert wins a won ending without searching: " .. spec, function()
      build(spec, seeds)
      local game, won = load(spec), 0
      local expert, rival = sower.bot("expert", game, 1), sower.bot("alphabeta", game, 1)
      math.randomseed(3)
      for _ = 1, 40 do
        local state, moves = exhaust.scatter(game, seeds), 0
        local known = game:lookup(state) or {}
        while known.winner and known.winner ~= "draw" and not state:over() do
          local is_winner = state:turn() == known.winner
          state:play((is_winner and expert:move(state, ONE_NODE) or rival:move(state, { depth = 3 })))
          moves = moves + 1
        end
        if moves > 0 then
          assert.equal(known.winner, state:winner())
          assert.is_true(moves <= (known.ends_in or moves))
          assert.is_true(math.abs(exhaust.margin(state)) >= math.abs(known.value or 0))
          won = won + 1
        end
      end
      assert.is_true(won >= 10, won)
    end)
  end

  it("expert's search proves a win from above them", function()
    build("kalah:holes=4,seeds=2", 14)
    local game = load "kalah:holes=4,seeds=2"
    local move, report = sower.bot("expert", game, 1):move(game:start(), { depth = 2 })
    assert.is_true(report.wins)
    assert.equal(
      "south",
      t.json(("sower solve kalah:holes=4,seeds=2 --position '%s'"):format(game:start():play(move))).winner
    )
  end)

  it("training learns from them", function()
    local function learnt()
      local game = require("sower.game.game").load "kalah:holes=3,seeds=3"
      local net = game.handle:new_net(game.first, 1)
      local _ = require("sower.players.endgames").stored(game)
      game.handle:trainer(net, 1, 1):run(game.first, nil, 5)
      return net:save()
    end
    local without = learnt()
    assert.is_true(without == learnt())
    build("kalah:holes=3,seeds=3", 12)
    assert.is_false(without == learnt())
  end)

  it("analyse names the result, and review sees a win let go", function()
    build("kalah:holes=3,seeds=2", 12)
    local output = t.prompt("kalah:holes=3,seeds=2", "analyse 50\nc1\nreview\n")
    t.has(output, "South wins by 4 with best play.", "b1    wins by 4", "lets a forced win go")
  end)
end)
