-- The two promises: what was written against a release keeps working, and what it stored still opens.
-- The files in fixtures/v1 were made or run by 0.1.0, and those in fixtures/v2 by 0.2.0; the other specs
-- open the rest of those. Never edit one to make a test pass.
local t = require "tests.support"

local STORED = t.root .. "/tests/fixtures/v1"

local function stored(name)
  return t.read(STORED .. "/" .. name)
end

local function run(command, input)
  local folder = t.folder()
  local output, errors, status = t.shell(("cp -R %s/. . && %s"):format(t.quote(STORED), command), input, folder)
  assert.equal(0, status, errors)
  return output, errors, folder
end

describe("what was written for 0.1.0", function()
  it("finds every game by each of its names, with the same options and the same play", function()
    assert.equal(stored "games.tsv", (run "sower run games.lua <games.tsv"))
  end)

  it("runs a script, its rule files and its bots, with the same results and the same errors", function()
    assert.equal(stored "script.txt", (run "sower run script.lua word"))
  end)

  it("runs a rule file and a bot from the command line", function()
    assert.same({ 6, 36, 190 }, t.json("sower perft rules.lua 3", STORED).counts)
    assert.equal(0, t.json("sower match rules.lua bot.lua random --games 2 --nodes 50", STORED).forfeits)
  end)

  it("has every command and flag", function()
    for command, flags in stored("flags.txt"):gmatch "(%l+) ([^\n]*)" do
      local help = t.shell(("sower %s --help"):format(command))
      for flag in flags:gmatch "%S+" do
        assert.matches("[ []" .. flag:gsub("%-", "%%-") .. "%f[^%w-]", help)
      end
    end
  end)

  it("keeps a user's own names, though Sower has since taken them", function()
    local folder = t.folder()
    t.write("train.lua", 'return sower.rules { from = "kalah", name = "Mine", options = { holes = 2 } }', folder)
    t.write("expert.lua", "return function(state, context) context.report 'my own' return state:moves()[1] end", folder)
    local output = t.shell("sower train --north expert", "a1\nposition\n", folder)
    t.has(output, "my own")
    assert.matches("\n%d+,%d+/%d+,%d+ ", output)
    assert.is_nil(t.shell("sower kalah", "a1\nhint\n", folder):find "my own")
  end)

  it("takes every word of the prompt from a pipe", function()
    local output, errors = run "sower uthi --north human <prompt.txt | grep -E '^[0-9]+,|^\"lua'"
    assert.equal(stored "prompt.out", output)
    assert.matches("^no bot is playing[^\n]*\n$", errors)
  end)
end)

describe("what 0.2.0 stored", function()
  it("finds a net, which gives the values that it gave", function()
    local folder = t.folder()
    t.write(
      "ask.lua",
      "local net = sower.net() return function(s) print(net:evaluate(s)) return s:moves()[1] end",
      folder
    )
    local stored_nets = t.quote(t.root .. "/tests/fixtures/v2/nets")
    local play = "XDG_DATA_HOME=$PWD sower kalah:holes=2,seeds=2 --south ask.lua --north human 2>&1"
    t.has(
      t.shell(("mkdir sower && cp -R %s sower && %s"):format(stored_nets, play), nil, folder),
      "24\nSouth plays a1.",
      "\n-730\n"
    )
  end)
end)

describe("what 0.1.0 stored", function()
  local SWEPT, RESIGNED = "0,0,0,0,0,0/0,0,0,0,0,0 30,18 - result=s", "0,1,1,0,1,2/2,1,2,0,2,1 13,22 s"

  for name, final in pairs {
    ["uthi.sower"] = stored("uthi.sower"):match '%[Final "(.-)"',
    ["oware.sower"] = SWEPT,
    ["swept.ogn"] = SWEPT,
    ["from-ogn.sower"] = RESIGNED,
    ["resigned.ogn"] = RESIGNED,
  } do
    it("opens " .. name .. " whole", function()
      local output, errors = run("sower kalah --north human", ("load %s\nposition\n"):format(name))
      t.has(output, "\n" .. final .. "\n", final == RESIGNED and "South resigned" or nil)
      assert.equal("", errors)
    end)
  end

  it("merges matches and studies", function()
    assert.equal(4, t.json("sower merge match.jsonl", STORED).games)
    assert.equal(300, t.json("sower merge study.json", STORED).games)
    local output, errors, folder = run "sower merge shard1.json shard2.json --html report.html"
    t.has(output .. t.read(folder .. "/report.html"), "oware", "toguz-kumalak", "<svg")
    assert.equal("", errors)
  end)

  it("resumes a match", function()
    local output, errors = run "sower match oware greedy mcts --games 6 --nodes 20 --out oware-match --json"
    t.has(errors, "Resuming after 4 games.")
    t.has(output, '"wins":2', '"losses":4')
  end)

  -- After an edit that changes no play, enter the file in scripts/sower/game/released.lua.
  it("knows each bundled game and bot as the one that it was played with", function()
    local saves, expected, bots, prints = {}, {}, {}, {}
    for kind, name, print in stored("fingerprints.tsv"):gmatch "(%l+)\t(%S+)\t(%x+)" do
      if kind == "rules" then
        saves[#saves + 1], expected[name] = ("new %s\nsave saved-%s.sower\n"):format(name, name), print
      else
        bots[#bots + 1], prints[#prints + 1] = name, print
      end
    end
    local _, _, folder = run("sower --south human --north human", table.concat(saves))
    for name, print in pairs(expected) do
      assert.equal(print, t.read(("%s/saved-%s.sower"):format(folder, name)):match '%[Rules "(%x+)"', name)
    end
    local header =
      run(("sower match oware %s --games 1 --nodes 1 --out m >&2; cat m/*.jsonl"):format(table.concat(bots, " ")))
    assert.same(prints, require("dkjson").decode(header).scripts)
  end)
end)
