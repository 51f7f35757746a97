local exhaust = require "tests.exhaust"
local sower = require "sower"
local t = require "tests.support"

describe("the solver", function()
  -- The game, the seeds of its tables and of its positions, and whether the past matters in it.
  for _, case in ipairs {
    { "kalah:holes=3", 5, 9 },
    { "mangala:holes=3", 4, 8 },
    { "chungcajon:holes=3", 3, 5 },
    { "uthi:holes=4,quiet=4", 4, 5 },
    { "french-wari:holes=3,quiet=6", 4, 6 },
    { "toguz-kumalak:holes=3,seeds=2", 3, 5 },
    { "moruba:holes=4,quiet=4", 3, 5 },
    { "altiev:holes=3,quiet=6", 4, 6 },
    { "tchuka-ruma", 4, 8 },
    { "oware:holes=2,seeds=2", 4, 5, true },
  } do
    local spec, tabled, seeds, has_past = table.unpack(case)
    it("values every move as exhaustive search does, with tables and without: " .. spec, function()
      local game, folder, memo = sower.load(spec), t.folder(), not has_past and {} or nil
      local run = "SOWER_NATIVE=off XDG_DATA_HOME=" .. folder .. "/%s sower %s " .. spec .. " %s"
      game:interpret()
      local holds = t.json(run:format("with", "tables", "--seeds " .. tabled)).holds
      local measure = holds == "distance" and exhaust.outcome or exhaust.margin
      local function check(found, state)
        local value = exhaust.value(state, measure, memo)
        local expected = { true, exhaust.winner(value), holds ~= "distance" and value or nil }
        assert.same(expected, { found.exact, found.winner, found.value }, tostring(state))
      end
      math.randomseed(2)
      for trial = 1, 6 do
        local state
        repeat
          state = exhaust.scatter(game, seeds)
        until not state:over()
        local result =
          t.json(run:format(trial % 3 > 0 and "with" or "without", "solve", "--all --position " .. t.quote(state)))
        check(result, state)
        assert.equal(#state:moves(), #result.moves)
        for _, found in ipairs(result.moves) do
          check(found, state:copy():play(found.move))
        end
        for _, move in ipairs(result.line) do
          state:play(move)
        end
        assert.is_true(state:over())
        check(result, state)
      end
    end)
  end

  it("counts what each kind of piece is worth, and seeds that leave the game", function()
    for board, step in pairs {
      ['pieces = { { name = "ruby", value = 9 } }'] = [[
        function game:setup(s) for _, pit in ipairs { "a1", "c1", "b2", s:store() } do s:put(pit, 1, "ruby") end end]],
      ["discards = true"] = "function game:capture(s, hole) s:discard(s:opposite(hole)) end",
    } do
      local rules = 'local game = sower.rules { from = "kalah", name = "Wide", board = { %s } } %s return game'
      local spec = t.write("wide.lua", rules:format(board, step)) .. ":holes=3,seeds=2"
      local game, memo = sower.load(spec), {}
      game:interpret()
      local state = game:start()
      for _ = 1, 5 do
        local result = t.json(("SOWER_NATIVE=off sower solve %s --all --position %s"):format(spec, t.quote(state)))
        for _, found in ipairs(result.moves) do
          assert.equal(exhaust.value(state:copy():play(found.move), exhaust.margin, memo), found.value, tostring(state))
        end
        state:play(result.best)
      end
    end
  end)

  it("says why it cannot take more than two players, or lots", function()
    for name, why in pairs { circle = "is only for two", dice = "without chance" } do
      local _, errors, status =
        t.shell(("SOWER_NATIVE=off sower solve %s/tests/fixtures/wide/%s.lua"):format(t.root, name))
      t.has(errors, why)
      assert.equal(1, status)
    end
  end)

  it("gives the published value on several threads, in far less memory than it may use", function()
    local result = t.json "XDG_DATA_HOME=$PWD sower solve kalah:seeds=3 --jobs 3 --memory 1048576"
    assert.same({ 2, true }, { result.value, result.exact })
  end)

  it("searches less with a net to guide it, and to the same value", function()
    local game = require("sower.game.game").load "kalah:holes=4,seeds=4"
    game:compile()
    local net = game.handle:new_net(game.first, 1)
    game.handle:trainer(net, 1, 1):run(game.first, nil, 3000)
    local function search(guide)
      local solver = game.handle:solver { memory = 4, total = 32, by_margin = true, blind = true, bounded = true }
      local low = solver:ask(game.first, { beta = 2, guide = guide }, function() end)
      local high = solver:ask(game.first, { beta = 3, guide = guide }, function() end)
      assert.same({ 2, 2 }, { low.value, high.value })
      return low.nodes + high.nodes
    end
    assert.is_true(search(net) < search() * 0.7)
  end)

  it("finds that South wins the smallest Moruba", function()
    assert.equal("south", t.json("sower solve moruba:holes=4").winner)
  end)

  it("gives bounds in games that can have no tables", function()
    for _, spec in ipairs { "bao", "congkak:holes=3" } do
      assert.is_string(t.json("SOWER_NATIVE=off sower solve --time 30 " .. spec).best)
    end
  end)

  it("searches less with the tables that exist", function()
    local command = "XDG_DATA_HOME=" .. t.folder() .. " sower %s kalah:holes=4,seeds=3"
    local without = t.json(command:format "solve")
    t.json(command:format "tables" .. " --seeds 20")
    local with = t.json(command:format "solve")
    assert.equal(without.value, with.value)
    assert.is_true(with.nodes * 10 < without.nodes)
  end)

  it("makes a table of a range of boards", function()
    t.dialogue(
      "sower solve kalah:holes=4,seeds=3,empty_capture=on..off",
      [[
      Game                                    With perfect play  Best
      kalah:empty_capture=on,holes=4,seeds=3  South wins by 8    ...
      kalah:holes=4,seeds=3                   South wins by 6    ...
    ]]
    )
    assert.equal(1, #t.json("SOWER_NATIVE=off sower solve kalah:holes=2..2").solutions)
    local _, errors, status = t.shell "sower solve kalah:holes=2..3 --checkpoint x"
    t.has(errors, "need one game")
    assert.equal(2, status)
  end)
end)

describe("a checkpoint", function()
  it("lets a solve go on after Ctrl-C", function()
    local command = t.sower .. " solve kalah --checkpoint work"
    local terminal <close> = t.terminal("trap : INT; " .. command)
    terminal:expect "million positions"
    terminal:keys "C-c"
    terminal.seen = 0
    local nodes = terminal:expect "status 130":match "(%d+) positions searched"
    assert.is_true(t.json(command .. " --time 1", terminal.folder).nodes >= tonumber(nodes))
  end)

  it("that an earlier build stored opens", function()
    local path = t.write("work", t.read(t.root .. "/tests/fixtures/v2/kalah.checkpoint"))
    local command = "SOWER_NATIVE=off sower solve kalah:holes=3,seeds=2"
    assert.equal(t.json(command).value, t.json(command .. " --checkpoint " .. path).value)
  end)

  it("keeps what was proved, and is refused if it is damaged or is for another problem", function()
    local folder, command = t.folder(), "sower solve kalah:holes=4,seeds=3 --checkpoint work"
    local first, second = t.json(command, folder), t.json(command, folder)
    assert.equal(first.value, second.value)
    assert.is_true(second.nodes >= first.nodes and second.nodes < first.nodes * 1.1)

    local whole = t.read(folder .. "/work")
    t.has(select(2, t.shell(command:gsub("=3", "=3,empty_capture=on"), nil, folder)), "work: ", "other rules")
    for contents, why in pairs { [whole:sub(1, -2)] = "is damaged", ["my notes"] = "not a checkpoint" } do
      t.write("work", contents, folder)
      t.has(select(2, t.shell(command, nil, folder)), why)
      assert.is_true(contents == t.read(folder .. "/work"))
    end
  end)
end)
