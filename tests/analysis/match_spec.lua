local statistics = require "sower.base.statistics"
local t = require "tests.support"

-- Only a test of the clock may depend on it.
local function margin_for(cause)
  return cause == "ran out of time" and 200 or 30000
end

describe("a match", function()
  local MATCH = "sower match kalah greedy mcts --games 12 --nodes 30 --seed 3"

  it("gives the same games whatever --jobs is, from both seats of each opening", function()
    local folder = t.folder()
    assert.same(t.json(MATCH .. " --out a", folder), t.json(MATCH .. " --out b --jobs 3", folder))
    assert.equal(0, select(3, t.shell("diff -r a b", nil, folder)))
    local one, two = t.read(folder .. "/a/games/000001.sower"), t.read(folder .. "/a/games/000002.sower")
    t.has(one, '[South "greedy"]')
    t.has(two, '[South "mcts"]', one:match "\n\n1%. %S+ %S+")
  end)

  it("resumes after a kill, and refuses another match's folder", function()
    local folder = t.folder()
    local whole = t.json(MATCH .. " --out a", folder)
    t.shell("head -n 6 a/match.jsonl | head -c -20 >cut && mv cut a/match.jsonl", nil, folder)
    t.has(select(2, t.shell("cp -r a b && " .. MATCH .. " --out b", nil, folder)), "Resuming after 4 games.")
    assert.same(whole, t.json(MATCH .. " --out a", folder))
    t.has(select(2, t.shell(MATCH .. " --out a --opening 3", nil, folder)), "holds another match: `opening`")
  end)

  it("is spread by GNU parallel, and merged only from the right shards", function()
    local folder = t.folder()
    t.shell(
      ("HOME=$PWD parallel --will-cite %s --shard {}/3 --out s{} ::: 1 2 3; %s --seed 4 --shard 3/3 --out other"):format(
        MATCH,
        MATCH
      ),
      nil,
      folder
    )
    assert.same(t.json(MATCH), t.json("sower merge s3 s1 s2", folder))
    for shards, cause in pairs {
      ["s1 s2"] = "shard 3/3 is missing",
      ["s1 s2 s2"] = "both shard 2",
      ["s1 s2 other"] = "`seed`",
    } do
      t.has(select(2, t.shell("sower merge " .. shards, nil, folder)), cause)
    end
  end)

  for code, cause in pairs {
    ["error 'oops'"] = "oops",
    ["while true do end"] = "ran out of time",
    ["return 'z9'"] = "z9 is not a move",
    ["local all = {} for i = 1, 1e9 do all[i] = ('x'):rep(1e6) .. i end"] = "uses too much memory",
    ["return state:perft(50)"] = "ran out of time",
  } do
    it("goes on after a bot forfeits: " .. code, function()
      local bot = t.write("bad.lua", "\nreturn function(state) " .. code .. " end")
      local output, errors = t.shell(
        ("sower match kalah %s random --games 2 --time 5 --margin %d --memory 8 --jobs 2 --json"):format(
          bot,
          margin_for(cause)
        )
      )
      t.has(output, '"forfeits":2', '"losses":2')
      t.has(errors, "bad.lua:2: " .. cause, "position: ")
    end)
  end

  it("lets a bot require sower, and refuses an evaluation that is not a number", function()
    local bot =
      t.write("half.lua", 'assert(require "sower".alphabeta) return { evaluate = function() return 0 / 0 end }')
    t.has(select(2, t.shell(("sower match kalah %s random --games 1 --nodes 9"):format(bot))), "returned NaN")
  end)

  for fault, code in pairs { ["no field or method `captur`"] = "s:captur(1)", ["does not stop"] = "while true do end" } do
    it("stops, and charges no bot, when a search meets a fault in the rules: " .. fault, function()
      local game = t.variant(("function game:capture(s, hole) if s:score() > 3 then %s end end"):format(code))
      local match = "sower match %s alphabeta random --games 2 --nodes 20000 --opening 0 --seed 1"
      local _, errors, status = t.shell(match:format(game))
      assert.equal(1, status)
      t.has(errors, "variant.lua:2: ", fault)
      assert.is_nil(errors:find "forfeits")
    end)
  end

  it("leaves no process behind when it is killed", function()
    local bot = t.write("slow.lua", 'return function() print "thinking" while true do end end')
    local match = ("sower match kalah %s random --games 2 --nodes 900000000"):format(bot)
    -- `cat` ends only when every process has let go of the pipe.
    local script = "(%s 2>&1 & echo $! >pid) | timeout 60 sh -c 'sed /thinking/q; kill $(cat pid); cat; echo gone'"
    t.has(t.shell(script:format(match)), "gone")
  end)

  it("can be made longer, and reports the time that each bot takes", function()
    local folder = t.folder()
    t.json(MATCH .. " --out a --games 4", folder)
    assert.same(t.json(MATCH), t.json(MATCH .. " --out a", folder))
    assert.same(t.json(MATCH), t.json("sower merge a", folder))
    assert.equal(2, #t.json "sower match kalah random greedy --games 2 --time 5 --margin 30000 --sprt -10,10".mean_time)
  end)

  it("names a bot's own slip, and the calls that led to it", function()
    for code, cause in pairs {
      ["local function f(x) return x.y end\nreturn function() local _ = f() end"] = "called from %S*bot.lua:2",
      ["local bot = {}\nfunction bot:move() end return bot"] = "bot.lua:2: a bot's functions have no `self`",
      ["return function(_, context)\ncontext:report 'x' end"] = "bot.lua:2: write %.report",
      ["return { move = function(state) return sower.alphabeta(state) end,\nevaluate = function() end }"] = "bot.lua:2: `evaluate` returned no",
      ["return { evaluate = function(s)\nreturn s:turn() end }"] = "is `s.mover`",
      ["return { evaluate = function(s)\nreturn #tostring(s:score()) end }"] = "Interpreted, .*bot.lua:2: ",
    } do
      assert.matches(
        cause,
        (t.shell(("sower match kalah %s random --games 1 --nodes 9 2>&1"):format(t.write("bot.lua", code))))
      )
    end
  end)

  it("plays a round robin, and stops when SPRT has decided", function()
    assert.equal(3, #t.json "sower match kalah random greedy mcts --games 2 --nodes 10".pairings)
    local result = t.json "sower match kalah alphabeta random --games 500 --nodes 200 --sprt 0,100 --seed 1"
    assert.equal("H1", result.sprt.accepted)
    assert.is_true(result.games < 100)
  end)
end)

describe("players of known strength", function()
  -- An opening favours one seat, so the two games of a pair are far from independent.
  local function play_pair(counts, score)
    local bias, halves = (math.random() - 0.5) * 0.5, 0
    for seat = -1, 1, 2 do
      local roll, chance = math.random(), score + seat * bias
      halves = halves + (roll < chance - 0.05 and 2 or roll < chance + 0.05 and 1 or 0)
    end
    counts[halves + 1] = counts[halves + 1] + 1
  end

  it("lie in the Elo interval about 95% of the time", function()
    math.randomseed(1)
    for _, elo in ipairs { 0, 100 } do
      local inside = 0
      for _ = 1, 1000 do
        local counts = { 0, 0, 0, 0, 0 }
        for _ = 1, 100 do
          play_pair(counts, statistics.score(elo))
        end
        local low, high = statistics.elo_interval(counts)
        inside = inside + (low <= elo and elo <= high and 1 or 0)
      end
      assert.near(955, inside, 25)
    end
  end)

  it("fool SPRT about 5% of the time", function()
    math.randomseed(2)
    for elo, truth in pairs { [0] = "H0", [40] = "H1" } do
      local wrong = 0
      for _ = 1, 600 do
        local counts, accepted = { 0, 0, 0, 0, 0 }, nil
        while not accepted do
          play_pair(counts, statistics.score(elo))
          accepted = statistics.sprt(counts, 0, 40, 0.05)
        end
        wrong = wrong + (accepted == truth and 0 or 1)
      end
      assert.near(27, wrong, 17)
    end
  end)
end)

describe("UCI", function()
  it("refuses to set an option that an engine lacks", function()
    t.has(t.shell "sower match oware 'uci:sower uci mcts;levle=1' random 2>&1", "did you mean `level`?")
  end)

  it("seats an engine in a match and at the prompt", function()
    assert.equal(
      0,
      t.json "sower match oware 'uci:sower uci greedy' random --games 2 --time 50 --margin 30000".forfeits
    )
    t.has(t.shell("sower oware --north 'uci:sower uci random'", "a1\n"), "North plays")
  end)

  for action, cause in pairs {
    exit = "the engine quit",
    ["sleep 99"] = "ran out of time",
    ["echo bestmove Q"] = "answered `Q`",
  } do
    it("forfeits an engine that does: " .. action, function()
      local engine = t.write(
        "engine",
        ("while read -r w _; do case $w in uci) echo uciok;; isready) echo readyok;; go) %s;; esac; done"):format(
          action
        )
      )
      local output, errors = t.shell(
        ("sower match oware 'uci:sh %s' random --games 2 --time 5 --margin %d --json"):format(engine, margin_for(cause))
      )
      t.has(output, '"forfeits":2')
      t.has(errors, cause)
    end)
  end
end)
