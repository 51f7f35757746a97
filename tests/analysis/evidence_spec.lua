-- A study or a match claims no more than its games have shown.
local t = require "tests.support"

local HARVEST = t.quote(t.root .. "/tests/fixtures/harvest.lua")

local function one_line(command)
  return (t.shell(command):gsub("%s+", " "))
end

local function fixed_bots()
  local folder = t.folder()
  t.write("first.lua", "return function(state) return state:moves()[1] end", folder)
  t.write("last.lua", "return function(state) local moves = state:moves() return moves[#moves] end", folder)
  return folder
end

describe("a repeated game", function()
  it("shows no edge, even if the bots break ties at random later in it", function()
    local study =
      "sower study %s:komi=4 --games 16 --seed 1 --south alphabeta --north alphabeta --nodes 2000 --opening 0"
    local output = one_line(study:format(HARVEST) .. " --skill 0")
    t.has(output, "Won, lost, drawn 0, 16, 0", "Neither seat's edge is more than chance", "were repeated")
  end)

  it("is no new evidence in another shard, or in a comparison", function()
    local folder = fixed_bots()
    local study = "sower study kalah:seeds=3..4 --south last.lua --north last.lua --opening 0 --skill 0 --seed 1"
    t.shell(("for i in 1 2; do %s --games 12 --shard $i/2 --out s$i; done"):format(study), nil, folder)
    local once, merged =
      t.json(study .. " --games 1", folder).results[1], t.json("sower merge s1 s2", folder).results[1]
    assert.same(
      { 12, once.south_share_low, once.south_share_high },
      { merged.games, merged.south_share_low, merged.south_share_high }
    )
    t.has(t.shell("sower merge s1 s2", nil, folder), "points, within the")
  end)

  it("does not narrow a skill figure", function()
    local skill = t.json "SOWER_NATIVE=off sower study kalah:holes=1,seeds=2 --games 1 --skill 40".skill[1]
    assert.is_true(skill.high - skill.low > 0.8)
  end)

  it("neither narrows a match's Elo interval nor decides its SPRT", function()
    local folder = fixed_bots()
    local match = "sower match oware last.lua first.lua --nodes 1 --opening 0 --seed 1 --sprt 0,200 --games "
    local once, often = t.json(match .. 2, folder), t.json(match .. "20 --out m", folder)
    assert.same({ 20, once.elo_low, once.sprt }, { often.wins, often.elo_low, often.sprt })
    t.has(t.shell("sower merge m", nil, folder), "these count as 2.")
    -- 0.1.0 stored no keys.
    t.shell([[sed 's/"key":"[0-9a-f]*",//' m/match.jsonl >bare && mv bare m/match.jsonl]], nil, folder)
    assert.same(often, t.json("sower merge m", folder))
  end)

  it("is told from a new game with the same opening", function()
    local study = t.json "sower study kalah --games 30 --skill 0 --south random --opening 0 --seed 1"
    assert.equal(30, study.effective_games)
  end)

  it("cannot be seen in a study that 0.1.0 stored, which the report says", function()
    t.has(
      one_line(("cd %s/tests/fixtures/v1; sower merge shard1.json shard2.json"):format(t.quote(t.root))),
      "may be too narrow"
    )
  end)
end)

describe("a study", function()
  local STUDY = "sower study kalah --games 12 --skill 0 --seed 1 "

  it("does not credit a seat with the edge of its player", function()
    t.has(one_line(STUDY .. "--south alphabeta"), "South did better, but the players differ")
  end)

  it("draws no conclusion from forfeits, and says what went wrong", function()
    local bot = t.write("bad.lua", "return function() error 'oops' end")
    local output, errors = t.shell(("%s --south %s --north %s"):format(STUDY, bot, bot))
    t.has(output, "Bots forfeited games")
    t.has(errors, "bad.lua:1: oops")
  end)

  it("does not count an unfinished game between bots as a draw", function()
    local study = t.json(
      ("SOWER_NATIVE=off sower study %s --games 1 --skill 0 --south random"):format(
        t.variant "function game:ending() end"
      )
    )
    assert.same({ 0, 1 }, { study.draw, study.unfinished })
  end)

  it("gives an example of an endless move, as check does", function()
    local study = t.json "sower study moruba --games 2000 --skill 0 --seed 1"
    for _, example in ipairs { study.endless_example, t.json "sower check moruba --games 60".endless[1].example or false } do
      local state = require("sower").load("moruba"):position(example.position)
      t.raises("endless", state.play, state, example.move)
    end
    local example = assert(study.endless_example)
    t.has(
      t.shell "sower study moruba --games 2000 --skill 0 --seed 1",
      ("%s in `%s`"):format(example.move, example.position)
    )
  end)

  it("gives a solitaire no figures for skill against an opponent", function()
    local output = t.shell "SOWER_NATIVE=off sower study tchuka-ruma --games 10"
    t.has(output, "how often it was solved")
    assert.is_nil(output:find "Skill")
    assert.matches("Skill 1 +%- +%d", (t.shell "SOWER_NATIVE=off sower study tchuka-ruma kalah --games 10 --skill 1"))
  end)

  it("shows the skill figures of a sweep, in the table and the CSV", function()
    local folder = t.folder()
    local output =
      t.shell("SOWER_NATIVE=off sower study kalah:holes=2..4 --games 10 --skill 2 --csv table.csv", nil, folder)
    assert.matches("Skill 1 +Skill 2\nkalah:holes=2 +[%d.]+%% %(", output)
    local csv = t.read(folder .. "/table.csv")
    t.has(csv, ",endless_moves,skill_1,skill_1_low,skill_1_high,skill_2,skill_2_low,skill_2_high,lead_changes,")
    assert.matches('\n"kalah:holes=4"' .. (",[-%d.]+"):rep(22) .. ",", csv)
  end)
end)

describe("a match", function()
  it("refuses an error rate that tests nothing", function()
    local _, errors, status = t.shell "sower match kalah random random --games 2 --nodes 1 --sprt 0,10 --alpha 0.95"
    t.has(errors, "not between 0 and 0.5")
    assert.equal(2, status)
  end)

  it("can be played from Lua, with loaded bots and no folder", function()
    local game = require("sower.game.game").load "kalah"
    local players = { require("sower.players.bot").load("alphabeta", game, 0), "random" }
    local match = require("sower.analysis.match.match").new(game, players, { games = 100, nodes = 200, seed = 1 })
    local summary = match:play(function(result)
      return result.game == 4
    end)
    assert.same({ 4, 1 }, { summary.games, summary.score })
  end)

  describe("with an outside engine", function()
    -- It is slow to get ready, and then forfeits at once.
    local ENGINE = [[while read -r word _; do case $word in
      uci) echo uciok;; isready) sleep 0.5; echo readyok;; go) echo bestmove Q;; esac; done]]

    it("does not count its start-up as thinking", function()
      local match = "sower match oware 'uci:sh %s' random --games 1 --time 5 --margin 30000"
      assert.is_true(t.json(match:format(t.write("engine", ENGINE))).mean_time[1] < 500)
    end)

    it("warns that nodes may be no fair budget", function()
      local match = "sower match oware 'uci:sower uci random' random --games 1 --margin 30000 "
      t.has(select(2, t.shell(match .. "--nodes 10")), "may ignore a budget of nodes")
      assert.is_nil(select(2, t.shell(match .. "--time 5")):find "nodes")
    end)
  end)
end)
