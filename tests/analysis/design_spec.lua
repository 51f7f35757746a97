-- A designer's questions: which option made it so, fair for whom, and where do two readings part?
local sower = require "sower"
local t = require "tests.support"

local HARVEST = t.quote(t.root .. "/tests/fixtures/harvest.lua")
local SLOWLY = "SOWER_NATIVE=off sower "

local function one_line(command, folder)
  return (t.shell(command, nil, folder):gsub("%s+", " "))
end

-- Each side has two holes of two seeds. A move scores as many seeds as the script says, in turn.
local function scripted(scores)
  local body = [[local SCORES = { %s }
  function game:moves(s) s:offer(s:hole(1, 1)) end
  function game:play(s)
    s.turns = s.turns + 1
    s:move(s:hole(2, 1), s:store(), SCORES[s.turns])
    if s.turns == #SCORES then s:finish "over" end
  end]]
  return t.variant(body:format(scores), "counters = { turns = 0 }, board = { seeds = 20 }")
end

describe("a list of values", function()
  local function games(specs)
    local names = {}
    for i, solution in ipairs(t.json(SLOWLY .. "solve " .. specs).solutions) do
      names[i] = solution.game:match ":(.*)"
    end
    return table.concat(names, " ")
  end

  it("stands for a ruleset for each, and mixes with ranges", function()
    local all = "holes=1,seeds=1 holes=1,seeds=2 holes=1,seeds=5 holes=2,seeds=1 holes=2,seeds=2 holes=2,seeds=5"
    assert.equal(all, games "kalah:holes=1,2,seeds=1..2,5")
    assert.equal(all, games "'kalah holes = 1, 2, Seeds=1 .. 2, 5, 2,'")
  end)

  for spec, message in pairs {
    ["kalah:seeds=2,four"] = "must be 1 to",
    ["kalah:seeds=2,4-6"] = "two dots",
    ["kalah:seeds=2,6..4"] = "the range 6..4 is empty",
    ["kalah:seeds=1,2,seeds=3"] = "given twice",
    ["kalah:seeds=1..99,holes=1..99"] = "200 rulesets at most",
  } do
    it("is refused with the cause: " .. spec, function()
      t.has(select(2, t.shell("sower study " .. spec)), message)
    end)
  end
end)

describe("a grid", function()
  local GRID = SLOWLY .. "study " .. HARVEST .. ":holes=3,komi=0,4,seeds=2,3 --games 200 --skill 0 --seed 1"

  it("says what each option does, from games that share their seeds", function()
    local study = t.json(GRID)
    local komi, seeds, results = study.effects[1], study.effects[2], study.results
    assert.same({ "komi", "0", "4", "seeds" }, { komi.option, komi.from, komi.to, seeds.option })
    -- A komi changes no move of random play, so its effect on the margin is known exactly.
    assert.same({ change = -4, low = -4, high = -4, varies = false }, komi.figures.mean_margin)
    assert.equal(0, komi.figures.mean_moves.high)
    assert.is_true(komi.figures.south_share.high < 0)
    local longer = results[2].mean_moves + results[4].mean_moves - results[1].mean_moves - results[3].mean_moves
    assert.near(longer / 2, seeds.figures.mean_moves.change, 1e-4)
    assert.is_true(seeds.figures.mean_moves.low < seeds.figures.mean_moves.high)
  end)

  it("gives the same report from shards", function()
    local study = "sower study kalah:seeds=3,4 --games 4200 --skill 1 --seed 1 --ladder 2 --prove 0"
    local merged = ("for i in 1 2; do %s --shard $i/2 --out s$i; done; sower merge s2 s1"):format(study)
    local report = t.shell(study)
    t.has(report, "seeds 3 to 4", "For whom kalah:seeds=3 is fair")
    assert.equal(report, (t.shell(merged)))
  end)

  it("is read from a stored shard, with its ladder", function()
    local study = t.json("sower merge tests/fixtures/v2/study-grid.json", t.root)
    assert.same({ "3", "north" }, { study.effects[2].to, study.results[2].fairness.rungs[5].favours })
    assert.is_true(study.effects[2].figures.mean_moves.low > 0)
  end)

  it("has no effects if a ruleset is missing, and no interval from one game played over and over", function()
    local study = SLOWLY .. "study --games 12 --skill 0 --seed 1 "
    assert.is_nil(t.json(study .. "kalah:holes=1,seeds=1,2 kalah:holes=2,seeds=1").effects)
    local bot = t.write("first.lua", "return function(state) return state:moves()[1] end")
    local effect = t.json(("%s kalah:holes=2,3 --opening 0 --bots %s"):format(study, bot)).effects[1]
    assert.same({ "number", "nil" }, { type(effect.figures.mean_moves.change), type(effect.figures.mean_moves.low) })
  end)
end)

describe("the ladder", function()
  it("says when random and perfect play disagree, in the report, the CSV and the page", function()
    local folder = t.folder()
    local study = "sower study %s:komi=4 --skill 0 --seed 1 --ladder 10 --prove 600000 --csv table --html page"
    t.has(
      one_line(study:format(HARVEST), folder),
      "random play 50.5% (49.5 to 51.5) nobody much 10000",
      "They disagree: random play gives South 50.5%, but perfect play is a win for South."
    )
    assert.matches("south_share_perfect_play_high\r\n.*,1,1,1\r\n$", t.read(folder .. "/table"))
    t.has(t.read(folder .. "/page"), "They disagree", "<title>How often the winner was ahead</title>", ">e1-</text>")
  end)

  it("says when all agree, and when perfect play was not found", function()
    local study = ("%sstudy %s --games 30 --skill 0 --ladder 1 "):format(SLOWLY, scripted "1, 0")
    t.has(one_line(study .. "--prove 0"), "They do not disagree", "Perfect play was not found")
    local lopsided = "study %s:holes=3,seeds=2,komi=6 --games 300 --skill 0 --seed 1 --ladder 60 --opening 1"
    t.has(one_line(SLOWLY .. lopsided:format(HARVEST)), "They agree: each favours North.")
  end)
end)

describe("the course of a game", function()
  it("counts changes of lead, a comeback and the turn that decides", function()
    -- The lead after each turn: South, nobody, nobody, North, North, North, South, South.
    local study = ("%sstudy %s --games 1 --skill 0"):format(SLOWLY, scripted "1, 1, 0, 1, 0, 0, 5, 0")
    local course = t.json(study).course
    assert.same({ 2, 1, 7 / 8 }, { course.lead_changes.value, course.comebacks.value, course.decided.value })
    assert.same({ 1, 0, 0, 0, 0, 0, 0, 1, 1, 1 }, course.winner_ahead)
    assert.same(course, t.json(study .. " --bots random").course)
  end)

  it("is told by the seeds held, in a game with no scores", function()
    assert.is_true(t.json(SLOWLY .. "study hus --games 5 --skill 0 --seed 1").course.lead_changes.value > 0)
  end)

  it("has results for each first move", function()
    local study = t.json(SLOWLY .. "study kalah:holes=2,seeds=1 --games 100 --skill 0 --seed 1")
    local a1, b1 = table.unpack(study.first_moves)
    assert.same({ "a1", "b1", 100 }, { a1.move, b1.move, a1.games + b1.games })
    assert.near(study.south_share, (a1.games * a1.south_share + b1.games * b1.south_share) / 100, 1e-3)
    assert.is_true(a1.high < b1.low)
  end)
end)

describe("sower diff", function()
  it("saves the shortest game as a record that opens, and says that it is proved", function()
    local folder = t.folder()
    t.has(
      one_line(SLOWLY .. "diff uthi uthi:series=off --out d.sower", folder),
      "a1+ a2+ c1+",
      "It is proved to be the shortest"
    )
    t.has(t.read(folder .. "/d.sower"):gsub("\n", " "), "South's store holds 1, not 17")
    t.has(t.prompt("uthi", "load d.sower\nposition\n", folder), "1,6,0,0,0,3,5,12/4,11,1,0,0,10,10,0 17,0 n")
  end)

  it("does not claim that a long game is the shortest", function()
    local report = t.json "sower diff oware oware:grand_slam=forbidden --positions 20000"
    local found = report.difference
    assert.same({ false, true }, { found.proved, found.length > report.agree_to + 1 })
    local one, other = sower.load("oware"):start(), sower.load("oware:grand_slam=forbidden"):start()
    for move in found.moves:gmatch "%S+" do
      assert.equal(tostring(one:play(move)), tostring(other:play(move)))
    end
    assert.not_same(one:moves(), other:moves())
    t.has(t.read(report.record), '[Game "oware"]')
  end)

  it("tells rules that are proved alike from rules in which it found nothing", function()
    local counting = t.variant(
      'local parent = require "kalah"\nfunction game:play(s, ...) s.turns = s.turns + 1 parent.play(self, s, ...) end',
      "counters = { turns = 0 }"
    )
    local diff = "%sdiff kalah:holes=%d,seeds=2 %s:holes=%d,seeds=2 --positions 2000"
    t.has(one_line(diff:format(SLOWLY, 2, counting, 2)), "They play alike", "Every possible game was tried")
    t.has(one_line(diff:format(SLOWLY, 5, counting, 5)), "No game was found", "may still differ")
  end)

  it("still shows the game if it cannot be saved", function()
    local output, errors, status = t.shell("XDG_STATE_HOME=/dev/null " .. SLOWLY .. "diff kalah kalah:seeds=3")
    t.has(output .. errors, "They start from different positions", "/dev/null")
    assert.equal(1, status)
  end)
end)

describe("a wider game", function()
  local function wide(name)
    return t.quote(("%s/tests/fixtures/wide/%s.lua"):format(t.root, name))
  end

  it("of three seats has a share for each, in every report and from shards", function()
    local study, folder =
      SLOWLY .. "study " .. wide "circle" .. " --games 200 --skill 3 --ladder 2 --seed 1", t.folder()
    local report = t.json(study)
    local playouts = sower.load(t.root .. "/tests/fixtures/wide/circle.lua"):start():playouts(200, 1)
    assert.same({ playouts.east, 200, "east" }, { report.east, report.games, report.seats[2].seat })
    assert.near((playouts.east + playouts.draw / 3) / 200, report.seats[2].share, 1e-4)
    t.shell(("for i in 1 2; do %s --shard $i/2 --out s$i; done"):format(study), nil, folder)
    assert.same(report, t.json(SLOWLY .. "merge s1 s2", folder))
    t.has(one_line(SLOWLY .. "merge s1 s2 --csv table --html page", folder), "East's share", "cannot find perfect play")
    t.has(t.read(folder .. "/table") .. t.read(folder .. "/page"), ",east,east_share,", "<title>East&#39;s share")
  end)

  it("that is long has skill measured only on request, and says what was cut short", function()
    local function lasting(moves, board)
      local body = [[function game:moves(s) s:offer(s:hole(1, 1)) end
      function game:play(s)
        s.turns = s.turns + 1
        if s.turns == %d then s:finish "over" end
      end
      game.choose = game.play]]
      return t.variant(body:format(moves), "counters = { turns = 0 }, board = { " .. board .. " }")
    end
    local study = SLOWLY .. "study %s --games 1 %s"
    local lots = lasting(400, "lots = { heads = 1 }")
    t.has(one_line(study:format(lots, "")), "skill is measured only if you give --skill")
    local report = one_line(study:format(lasting(2100, ""), "--ladder 1 --prove 0"))
    t.has(report, "counts 1 unfinished game as drawn", "The table leaves out 3 unfinished games")
    local match = SLOWLY .. "match %s random random --games 1 --opening 0"
    t.has(one_line(match:format(lasting(10001, ""))), "The draws include 1 unfinished game")
  end)

  it("seats a bot in every seat", function()
    local report = t.json(SLOWLY .. "study " .. wide "circle" .. " --games 3 --skill 0 --bots greedy --north random")
    assert.same({ south = "greedy", east = "greedy", north = "random" }, report.bots)
    assert.same({ 3, 0 }, { report.course.games, report.forfeits })
  end)

  it("has its lots drawn by their weights, and no opening counts them as turns", function()
    local game, hits = require("sower.game.game").load(t.root .. "/tests/fixtures/wide/dice.lua"), 0
    for seed = 1, 400 do
      local moves = require("sower.analysis.chance").opening(game, 2, seed)
      assert.equal(4, #moves)
      hits = hits + (moves[2] == "hit" and 1 or 0)
    end
    assert.near(100, hits, 25)
  end)

  for _, name in ipairs { "dice", "gems", "porter" } do
    it("is studied: " .. name, function()
      local study = "%sstudy %s --games 20 --skill 1 --ladder 1 --prove 0 --seed 1 --html page"
      local report = t.json(study:format(SLOWLY, wide(name)))
      assert.same({ 20, 4, 2 }, { report.course.games, #report.fairness.rungs, #report.skill })
    end)
  end

  for name, case in pairs {
    dice = { "miss = 3", "miss = 2", "The lots have different odds" },
    gems = { 's:pick%(hole, "rock"%)', 's:pick(hole, "ruby")', "the count of rock in a1 is 1, not" },
    circle = { "> 4 then", "> 2 then", "the count of seeds out of the game is 3, not 0" },
    porter = { "seeds > 2", "seeds > 1", "allows a1>store" },
  } do
    it("is told from another reading: " .. name, function()
      local other = t.write("other.lua", (t.read("tests/fixtures/wide/" .. name .. ".lua"):gsub(case[1], case[2])))
      t.has(one_line(("%sdiff %s %s"):format(SLOWLY, wide(name), other)), case[3], "To step through it")
    end)
  end
end)
