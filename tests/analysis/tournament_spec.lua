local sower = require "sower"
local statistics = require "sower.base.statistics"
local t = require "tests.support"

local FIRST = "return function(state) return state:moves()[1] end"

local function class(bots)
  local folder = t.folder()
  t.shell("mkdir own", nil, folder)
  for name, source in pairs(bots) do
    t.write(name .. ".lua", source, folder)
  end
  return folder
end

local function by_bot(standings, key)
  local found = {}
  for _, entry in ipairs(standings) do
    found[entry.bot] = entry[key]
  end
  return found
end

describe("a tournament", function()
  it("goes on without the bots that do not load, and ranks them all in text, JSON and HTML", function()
    local folder = class { ["<b>"] = FIRST, typo = "\nreturn function(state", spin = "error '<script>'" }
    local match = "sower match kalah typo.lua '<b>.lua' alphabeta spin.lua --games 2 --nodes 200 --seed 1 --out m"
    local output, errors, status = t.shell(match .. " --html page.html", nil, folder)
    assert.equal(0, status)
    t.has(errors, "typo.lua forfeits all its games: typo.lua:2: ")
    assert.matches("\n1%. +alphabeta +6 +100.0%% +%+%d+ .-\n3%. +typo.lua +0 +0.0%% [^\n]* 6\n3%. +spin.lua", output)

    local result = t.json("sower merge m --html merged.html", folder)
    assert.same({ 12, 10 }, { result.games, result.forfeits })
    local standings = result.standings
    assert.same({ alphabeta = 0, ["<b>.lua"] = 0, ["typo.lua"] = 6, ["spin.lua"] = 6 }, by_bot(standings, "forfeits"))
    assert.same({ 1, 0.6667, 0 }, { standings[1].score, standings[2].score, standings[3].score })
    assert.is_true(standings[1].elo > standings[2].elo and standings[2].elo > standings[3].elo)

    local page = t.read(folder .. "/page.html")
    assert.equal(page, t.read(folder .. "/merged.html"))
    t.has(page, '"alphabeta against &#60;b&#62;.lua: 2 won, 0 lost, 0 drawn">2<', "spin.lua:1: &#60;script&#62;")
    assert.is_nil(page:find "<b>" or page:find "<script>")
  end)

  it("does not begin if a name is mistyped, or if one of only two bots does not load", function()
    local folder = class { typo = "return function(state" }
    for _, bots in ipairs { "random greedy nobody.lua", "random greedy mtcs", "random typo.lua" } do
      assert.equal(1, select(3, t.shell("sower match kalah " .. bots, nil, folder)), bots)
    end
  end)

  it("lets a bot require its own files in strict mode, but no rival", function()
    local folder = class {
      rival = FIRST,
      thief = 'return require "rival"',
      copier = 'return require "alphabeta"',
      own = 'require "parts.levels" return require "own.part"',
      ["own/part"] = FIRST,
    }
    local match = "sower match kalah thief.lua copier.lua own.lua --games 1 --nodes 9"
    assert.equal(0, t.json(match, folder).forfeits)
    local standings = t.json(match .. " --strict", folder).standings
    assert.same({ ["thief.lua"] = 2, ["copier.lua"] = 2, ["own.lua"] = 0 }, by_bot(standings, "forfeits"))
    t.has(by_bot(standings, "first_forfeit")["thief.lua"], "thief.lua:1: ", "cannot require `rival`")
  end)

  it("rates players of known strength", function()
    local truth, meetings = { -200, 50, 150 }, {}
    for a = 1, 3 do
      for b = a + 1, 3 do
        table.insert(
          meetings,
          { a = a, b = b, games = 1e4, points = 1e4 * statistics.score(truth[a] - truth[b]), weight = 1 }
        )
      end
    end
    for i, rating in ipairs((statistics.ratings(3, meetings))) do
      assert.near(truth[i], rating, 0.5)
    end
  end)
end)

describe("a budget", function()
  it("with a clock has its margin only once in a game", function()
    local slow = "return function(s) for _ = 1, 2e7 do end return s:moves()[1] end"
    local match = "sower match oware slow.lua greedy --games 1 --clock 0.01 --margin 400 --seed 1 --json"
    local output, errors = t.shell(match, nil, class { slow = slow })
    t.has(output .. errors, '"forfeits":1', '"clock":[10,0]', "slow.lua:1: ran out of time")
  end)

  it("with a clock is spent, and gains its increment", function()
    local teller = "return function(state, c) print(c.clock, c.increment, c.time) return state:moves()[1] end"
    local _, errors = t.shell("sower match oware c.lua random --games 1 --clock 600+100", nil, class { c = teller })
    local second = tonumber(errors:match "\n600000\t100000\t100000\n(%d+)\t")
    assert.is_true(second > 650000 and second < 700000)
  end)

  it("goes to a UCI engine as both clocks", function()
    local engine = t.write(
      "engine",
      [[while read -r w rest; do case $w in
      uci) echo uciok;; isready) echo readyok;; go) echo "$rest"; exit;; esac; done]]
    )
    local _, errors = t.shell(("sower match oware 'uci:sh %s' random --games 1 --clock 60+0.5"):format(engine))
    t.has(errors, "wtime 60000 btime 60000 winc 500 binc 500")
  end)

  it("of nodes does not bind plain Lua or repeated searches, but the report tells of both", function()
    local folder = class {
      plain = "return function(s) local m = s:moves()[1] for _ = 1, 500 do s:play(m):undo() end return m end",
      again = "return function(s) for _ = 1, 19 do sower.mcts(s) end return (sower.mcts(s)) end",
    }
    local match = "sower match oware plain.lua again.lua alphabeta --games 1 --nodes 20 --seed 1"
    local over = by_bot(t.json(match, folder).over_budget, "nodes")
    assert.is_true(over["again.lua"] > 200 and over["plain.lua"] == 500 and over.alphabeta == nil)
    t.has(t.shell(match, nil, folder), "plain.lua went well past its budget: 500 positions a move, with 20 allowed")
  end)

  it("of time is reported if a bot lives on its margin", function()
    local folder = class { slow = "return function(s) for _ = 1, 3e6 do end return s:moves()[1] end" }
    local output =
      t.shell("sower match kalah:holes=2 slow.lua random --games 1 --time 1 --opening 0 --margin 30000", nil, folder)
    t.has(output, "slow.lua went well past its budget: ", " ms a move, with 1 allowed")
  end)
end)

describe("a file of openings", function()
  local MATCH = "sower match kalah random greedy --games 6 --nodes 1 --seed 1 --out m --openings book"
  local POSITION = "1,2,3,1,2,3/3,2,1,3,2,1 12,12 n"

  it("gives each line to both seats in turn, and belongs to the match", function()
    local folder = t.folder()
    t.write(
      "book",
      ("\xef\xbb\xbf# Ours\r\n1. C1, f1  2. e2\r\n\r\n%s\r\n%s; a2 # late\r\n"):format(POSITION, POSITION),
      folder
    )
    assert.equal(3, t.json(MATCH, folder).openings)
    for game, words in pairs { [2] = "\n1. c1 f1 e2", [3] = '[Start "' .. POSITION, [6] = "\n1. a2" } do
      t.has(t.read(("%s/m/games/%06d.sower"):format(folder, game)), words)
    end
    t.write("book", "c1", folder)
    t.has(select(2, t.shell(MATCH, nil, folder)), "the files of openings differ")
  end)

  for book, message in pairs {
    ["c1\na1 a1"] = "book:2: a1 ",
    ["# none"] = "book: there is no opening",
    ["1,2/3 0,0 s"] = "book:1: ",
  } do
    it("is refused with its line: " .. message, function()
      t.has(select(2, t.shell("cat >book; " .. MATCH, book)), message)
    end)
  end
end)

describe("a match of a wider game", function()
  local function match(game, rest)
    return ("SOWER_NATIVE=off sower match %s/tests/fixtures/wide/%s.lua --nodes 5 --seed 1 %s"):format(
      t.root,
      game,
      rest
    )
  end

  local function results(folder)
    local list = {}
    for line in t.read(folder .. "/m/match.jsonl"):gmatch "\n([^\n]+)" do
      list[#list + 1] = require("dkjson").decode(line)
    end
    return list
  end

  for bots, expected in pairs { ["random greedy"] = { 6, 3 }, ["random greedy mcts first.lua"] = { 24, 6 } } do
    it("gives each bot each of three seats equally often: " .. bots, function()
      local folder, sat, count = class { first = FIRST }, {}, 0
      local summary = t.json(match("circle", bots .. " --games 6 --out m"), folder)
      assert.same({ expected[1], 0 }, { summary.games, summary.forfeits })
      for _, result in ipairs(results(folder)) do
        for _, seat in ipairs { "south", "east", "north" } do
          sat[seat .. result[seat]] = (sat[seat .. result[seat]] or 0) + 1
        end
      end
      for _, times in pairs(sat) do
        count = count + 1
        assert.equal(expected[2], times)
      end
      assert.equal(3 * expected[1] // expected[2], count)
    end)
  end

  it("shares a forfeited game among the others, and its shards merge and its records open", function()
    local folder = class { bad = "return function() end" }
    local command = match("circle", "random bad.lua greedy --games 6")
    local whole = t.json(command .. " --out m", folder)
    assert.same({ random = 0.5, greedy = 0.5, ["bad.lua"] = 0 }, by_bot(whole.standings, "score"))
    t.shell(("for i in 1 2; do %s --shard $i/2 --out s$i; done"):format(command), nil, folder)
    assert.same(whole, t.json("sower merge s1 s2", folder))
    t.has(t.read(folder .. "/m/games/000001.sower"), '[East "', '"bad.lua"]')
    t.has(t.prompt("kalah", "load m/games/000001.sower\n", folder), "forfeit: bad.lua:1: ")
  end)

  it("draws lots from its seed, and asks no bot to", function()
    local folder = class { first = "return function(s) assert(s:turn() ~= 'chance') return s:moves()[1] end" }
    local command = match("dice", "first.lua first.lua --games 4 --opening 0")
    assert.equal(0, t.json(command .. " --out m", folder).forfeits)
    t.shell(command .. " --out again --jobs 2", nil, folder)
    assert.equal(0, select(3, t.shell("diff -r m again", nil, folder)))
    local keys = require("sower.base.lists").map(results(folder), function(result)
      return result.key
    end)
    assert.is_true(keys[1] == keys[2] and keys[2] ~= keys[3])
  end)

  for _, game in ipairs { "circle", "dice", "gems", "porter" } do
    it("seats the examples in " .. game, function()
      local bots = "'exec:python3 searcher.py' minimax.lua:depth=1 --games 2"
      assert.equal(0, t.json(match(game, bots), t.root .. "/examples/bots").forfeits)
    end)
  end

  it("opens as it was stored", function()
    local summary = t.json("sower merge three-seats.jsonl", t.root .. "/tests/fixtures/v2")
    assert.same({ 6, 3 }, { summary.games, #summary.standings })
  end)
end)

describe("sower check", function()
  local folder = class {
    good = FIRST,
    typo = "\nreturn function(state",
    late = "return function(state)\nreturn state:moves()[3] end",
    thief = 'return require "good"',
  }
  for command, said in pairs {
    ["kalah good.lua"] = { 0, "No faults in 2 games of kalah" },
    ["good.lua"] = { 0, "No faults in 2 games of uthi" },
    ["typo.lua"] = { 1, "typo.lua:2: ", "name a game too: sower check uthi typo.lua" },
    ["kalah typo.lua"] = { 1, "it does not load", "typo.lua:2: " },
    ["kalah late.lua"] = { 1, "it forfeits", "late.lua:", "returned nothing", "position: " },
    ["kalah thief.lua"] = { 0, "A match with --strict would refuse it" },
    ["kalah exec:false --json"] = { 1, '"kind":"it forfeits"', "the program quit" },
  } do
    it("tries a bot: " .. command, function()
      local output, errors, status = t.shell("sower check --games 2 " .. command, nil, folder)
      t.has(output .. errors, table.unpack(said, 2))
      assert.equal(said[1], status)
    end)
  end
end)

describe("a script", function()
  it("gets from sower.match what the command prints", function()
    local printed = t.json "sower match kalah greedy mcts random --games 2 --nodes 10 --seed 3 --strict"
    local game = sower.load "kalah"
    local settings = { games = 2, nodes = 10.0, seed = 3, strict = true }
    assert.same(printed, sower.match(game, { sower.bot("greedy", game), "mcts", "random" }, settings))
  end)

  it("gets from sower.study what the command prints", function()
    local printed = t.json "sower study kalah:holes=2 --games 20 --skill 1 --seed 3"
    assert.same(printed, sower.study("kalah:holes=2", { games = 20, skill = 1, seed = 3 }))
  end)

  it("has sower.study write the files that it names", function()
    local folder = t.folder()
    sower.study("kalah:holes=2", { games = 2, skill = 0, csv = folder .. "/table", html = folder .. "/page" })
    t.has(t.read(folder .. "/table") .. t.read(folder .. "/page"), "game,games,south", "A study of Kalah")
  end)

  it("is told of a bad setting", function()
    local bots = { "random", "random" }
    t.raises("no setting `node`; did you mean `nodes`?", sower.match, "kalah", bots, { node = 1 })
    t.raises("`0` is not a whole number from 1", sower.match, "kalah", bots, { games = 0 })
    t.raises("write sower.match(", sower.match, "kalah", "random", "random")
  end)
end)
