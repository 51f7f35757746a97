local Game = require "sower.game.game"
local index = require "sower.game.index"
local t = require "tests.support"

local function names(command, folder)
  local found = {}
  for name in t.shell(command, nil, folder):gmatch "(%S+)[^\n]*" do
    found[#found + 1] = name
  end
  return " " .. table.concat(found, " ") .. " "
end

local function with_games(games)
  local folder = t.folder()
  t.shell("mkdir rules", nil, folder)
  for path, fields in pairs(games) do
    t.write(path, ('return sower.rules { from = "kalah", options = { holes = 2 }, %s }'):format(fields), folder)
  end
  return folder
end

local function title(game, folder)
  return t.shell("SOWER_PATH=. sower rules " .. game, nil, folder):match "^%a+"
end

describe("`sower list`", function()
  it("leads with the best known games, and has every game once in 80 columns", function()
    assert.matches("^ kalah oware bao congkak ", names "sower list")
    local count = 0
    for line in t.shell("sower list"):gmatch "[^\n]+" do
      count = count + 1
      assert(utf8.len(line) <= 80, line)
    end
    assert.equal(#require("sower").games(), count)
  end)

  it("finds games by people, region, board and mechanic", function()
    t.has(names "sower list darod", " bosh ")
    t.has(names "sower list somalia 2x5 pussa-kanawa", " bosh ")
    t.has(names "sower list --mechanic claimed --board 2x9", " toguz-kumalak ")
    assert.is_nil(names("sower list relay"):find " kalah ")
    assert.matches("\nsolitaire +%d+  a game for one\n", (t.shell "sower list --mechanics"))
    t.has(select(2, t.shell "sower list --mechanic juggling"), "--mechanics")
  end)

  it("knows the mechanics of a game from how it plays, for a user's game too", function()
    local mechanics = {}
    for _, entry in ipairs((index.entries(Game.load))) do
      mechanics[entry.id] = table.concat(entry.mechanics, " ")
    end
    assert.equal("chain one-lap", mechanics.oware)
    assert.equal("relay resowing", mechanics.hus)
    assert.equal("closed-holes fours pussa-kanawa rounds", mechanics.pallanguzhi)
    local folder = with_games { ["rules/mine.lua"] = 'name = "Mine"' }
    t.has(names("SOWER_PATH=. sower list store-sowing", folder), " mine ")
  end)

  it("finds games with more players, kinds of piece or lots", function()
    local folder = t.folder()
    t.shell(("cp -R %s/tests/fixtures/wide rules"):format(t.quote(t.root)), nil, folder)
    for mechanic, name in pairs { ["more-players"] = "circle", pieces = "gems", chance = "dice", porter = "porter" } do
      assert.matches("^ " .. name .. " ", names("SOWER_PATH=. sower list " .. mechanic, folder))
    end
  end)

  it("goes on past files of the user's that do not load", function()
    local folder = with_games { ["rules/a:b.lua"] = 'name = "Odd"', ["rules/bad.lua"] = "name =" }
    local output, errors = t.shell("ln -s nowhere rules/gone.lua; SOWER_PATH=. sower list", nil, folder)
    t.has(output, "\noware ")
    t.has(errors, "bad.lua:1")
  end)
end)

describe("a game that was bundled after 0.1.0", function()
  it("gives way to the user's file of that name, and is then @NAME", function()
    for _, path in ipairs { "bosh.lua", "rules/bosh.lua", "rules/Bosh.lua" } do
      local folder = with_games { [path] = 'name = "Mine"' }
      assert.same({ "Mine", "Bosh" }, { title("bosh", folder), title("@bosh", folder) })
    end
    local folder = with_games { ["rules/qelat.lua"] = 'name = "Mine"' }
    t.has(names("SOWER_PATH=. sower list qelat", folder), " qelat ", " @qelat ")
    t.shell("SOWER_PATH=. sower magazeb --north human", "a1\nsave game.sower\n", folder)
    t.has(t.read(folder .. "/game.sower"), '[Game "@qelat"]')
  end)

  it("gives way to the names and aliases of the user's games", function()
    local folder = with_games { ["rules/zed.lua"] = 'name = "Mine", aliases = { "Bosh", "Magazeb", "Awale" }' }
    assert.same(
      { "Mine", "Mine", "Oware" },
      { title("bosh", folder), title("magazeb", folder), title("awale", folder) }
    )
  end)

  it("gives way when the user's file requires it, and never to a bundled game's `require`", function()
    local folder = with_games { ["bosh.lua"] = 'name = "Mine"' }
    t.write("heir.lua", 'return sower.rules { from = "bosh", name = "Heir" }', folder)
    assert.equal(2, t.json("sower perft heir.lua 1", folder).counts[1])
    t.shell("mkdir rules/mechanics; echo 'error \"mine\"' >rules/mechanics/pussa.lua", nil, folder)
    assert.equal("Bosh", title("@bosh", folder))
    t.write("heir.lua", 'require "mechanics.pussa"', folder)
    t.has(select(2, t.shell("SOWER_PATH=. sower rules heir.lua", nil, folder)), "pussa.lua:1: mine")
  end)

  it("can be the parent of a file with its own name", function()
    local folder = t.folder()
    t.shell("sower new bosh --from bosh:holes=3", nil, folder)
    assert.equal(3, t.json("sower perft bosh 1", folder).counts[1])
  end)
end)

describe("a game's rules", function()
  it("point to its nearest relatives, and a variant's to its parent", function()
    t.has(t.shell("sower rules sungka"):match "Nearest relatives:.-\n\n", "congkak")
    t.has(t.shell("sower rules " .. t.variant ""):match "Nearest relatives:.-\n\n", "kalah")
  end)

  it("end with the readings of its family", function()
    local readings = Game.load("bosh").about.readings
    t.has(readings[1], "which holes are refilled")
    t.has(table.concat(readings, " ", #readings - 1), "`rounds`", "`quiet`")
  end)
end)
