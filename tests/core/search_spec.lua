local core = require "sower.core"
local exhaust = require "tests.exhaust"
local sower = require "sower"
local t = require "tests.support"

describe("sower solve", function()
  it("gives Kalah's published values", function()
    for spec, value in pairs {
      ["holes=4,seeds=3"] = 6,
      ["holes=4,seeds=3,empty_capture=on"] = 8,
      ["seeds=2"] = 6,
      ["seeds=2,empty_capture=on"] = 10,
    } do
      local result = t.json("sower solve kalah:" .. spec)
      assert.same({ value, "south", true }, { result.value, result.winner, result.exact })
      local state = sower.load("kalah:" .. spec):start()
      for _, move in ipairs(result.line) do
        state:play(move)
      end
      assert.same({ true, value }, { state:over(), state:score "south" - state:score "north" })
    end
  end)

  for _, case in ipairs {
    { "kalah", "1,0,2,0,1,1/0,2,0,1,0,3 20,17 n", true },
    { "uthi:holes=4,quiet=4", "1,0,2,1/2,1,0,1 3,4 s", true },
    { "moruba:holes=4,quiet=4", "0,1,0,2/1,0,0,0/0,2,0,1/1,0,0,1 0,0 s" },
    { "oware:holes=2,seeds=1", "1,1/1,1 0,0 s", true },
    { "oware:holes=3", "1,0,0/1,1,0 2,2 n", true },
    { "tchuka-ruma:seeds=3", "3,3,3,3 0,0 s" },
  } do
    it("agrees with exhaustive search: " .. case[1], function()
      local state = sower.load(case[1]):position(case[2])
      local measure = case[3] and exhaust.margin or exhaust.outcome
      local value, result =
        exhaust.value(state, measure, not case[1]:find "oware" and {} or nil),
        t.json(("sower solve %s --position '%s'"):format(case[1], case[2]))
      assert.same({ true, exhaust.winner(value), case[3] and value }, { result.exact, result.winner, result.value })
      assert.equal(value, exhaust.value(state:play(result.best), measure, not case[1]:find "oware" and {} or nil))
    end)
  end

  it("ends its line where a player who is stuck ends the game", function()
    assert.same({ "f1" }, t.json("sower solve oware --position '0,0,0,0,0,0/0,0,0,0,0,1 24,23 s'").line)
  end)

  it("gives bounds when it is stopped", function()
    local result = t.json "sower solve kalah:seeds=6 --time 100 --memory 8"
    assert.is_true(not result.exact and result.low < result.high and not result.value)
    assert.is_string(result.best)
    local terminal <close> = t.terminal "trap : INT; sower solve kalah --memory 16"
    terminal:expect "million positions"
    terminal:keys "C-c"
    terminal.seen = 0 -- the answer takes the place of the progress line
    terminal:expect "Not solved (interrupted)."
    local low, high = terminal:expect "searched":match "margin is from (%S+) to (%d+)"
    assert.is_true(tonumber(low) > -48 and tonumber(low) <= 8 and tonumber(high) < 48 and tonumber(high) >= 8)
  end)

  it("does not trust a fact that is false", function()
    local game = t.variant(
      "function game:capture(s, hole) if s:score() > 2 then s:capture(s:opposite(hole)) end end",
      "facts = { scores_only_count = true }, options = { holes = 3, seeds = 2 }"
    )
    local output, errors = t.shell("sower solve --json " .. game)
    t.has(errors, "Solving without it")
    t.has(output, ('"value":%d'):format(exhaust.value(sower.load(game):start(), exhaust.margin, {})))
  end)
end)

describe("the searches", function()
  local function minimax(state, me, turns)
    if turns == 0 then return (state:score "south" - state:score "north") * (me == "south" and 1 or -1) end
    local choose, best = state:turn() == me and math.max or math.min, nil
    for _, move in ipairs(state:moves()) do
      local side = state:turn()
      local value = minimax(state:play(move), me, state:turn() == side and turns or turns - 1)
      state:undo()
      best = choose(best or value, value)
    end
    return best
  end

  it("value every move as minimax does, where a turn has several moves", function()
    local state = sower.load "moruba:holes=5":start()
    local found = core.search("alphabeta", 1, state):run(state, { depth = 2, all = true })
    assert.equal(#state:moves(), #found)
    for _, verdict in ipairs(found) do
      local after = state:copy():play(verdict.move)
      assert.equal(minimax(after, "south", after:turn() == "south" and 2 or 1), verdict.value, verdict.move)
    end
  end)

  for _, kind in ipairs { "alphabeta", "mcts" } do
    it(kind .. " proves a small win", function()
      local state = sower.load "kalah:holes=3,seeds=2":start()
      local best = core.search(kind, 4, state):run(state, { nodes = 500000 })[1]
      assert.is_true(best.proven)
      assert.equal(
        exhaust.value(state, exhaust.outcome, {}),
        exhaust.value(state:copy():play(best.move), exhaust.outcome, {})
      )
    end)
  end

  -- A change that only makes a search faster, or tidier, leaves these as they are.
  it("visit as many positions as they did", function()
    for spec, nodes in pairs { uthi = 57637, moruba = 304443, oware = 2624, kalah = 3837 } do
      local game = sower.load(spec)
      assert(game:compile())
      assert.equal(nodes, select(2, sower.bot("alphabeta", game, 1):move(game:start(), { depth = 6 })).nodes, spec)
    end
  end)

  it("give all the moves' values from one depth, best first, wherever they are stopped", function()
    local state = sower.load "moruba":start()
    local function values(limits)
      local found, by_move = core.search("alphabeta", 1, state):run(state, limits), {}
      for i, verdict in ipairs(found) do
        by_move[verdict.move] = verdict.value
        assert.is_true(verdict.value <= found[math.max(1, i - 1)].value)
      end
      return by_move, found.depth
    end
    for nodes = 1000, 9000, 2000 do
      local stopped, depth = values { nodes = nodes, all = true }
      assert.same(values { depth = depth, all = true }, stopped)
    end
  end)

  it("report each depth as they reach it", function()
    local game, depths = require("sower.game.game").load "kalah", {}
    local function progress(report)
      depths[#depths + 1] = report.move == report.line[1] and report.depth
    end
    require("sower.players.bot").load("alphabeta", game, 1):move(game:start(), { depth = 4, progress = progress })
    assert.same({ 1, 2, 3, 4 }, depths)
  end)

  for _, bot in ipairs { "alphabeta:level=2", "mcts:level=1" } do
    it(bot .. " does not go round in circles within a turn", function()
      local command = "sower tests/fixtures/arrange.lua --seed 1 --north %s | grep 'North plays' | head -n 20"
      t.has(t.shell(command:format(bot), "done\n", t.root), "North plays done.")
    end)
  end

  it("keep MCTS's tree from move to move, within its memory", function()
    local state = sower.load "kalah":start()
    local search = core.search("mcts", 1, state)
    local line = search:run(state, { nodes = 20000 })[1].line
    state:play(line[1]):play(line[2])
    assert.is_true(search:run(state, { nodes = 1 })[1].visits > 100)
  end)
end)
