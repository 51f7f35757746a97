local Game = require "sower.game.game"
local system = require "sower.system"
local t = require "tests.support"

describe("examples/", function()
  for _, file in ipairs(system.list "examples/bots") do
    it(file .. " finishes a game with extra moves", function()
      local bot = ("%s%s/examples/bots/%s"):format(file:find "%.py$" and "exec:" or "", t.root, file)
      assert.equal(0, t.json(("sower match kalah %s random --games 2 --nodes 20"):format(t.quote(bot))).forfeits)
    end)
  end

  for file, parent in pairs { ["uthi-last-seed"] = "uthi", ["moruba-no-tlola"] = "moruba", ["kalah-stay"] = "kalah" } do
    it(file .. " compiles, and differs from its parent", function()
      local game = Game.load(("examples/variants/%s.lua"):format(file))
      assert.is_true(game:compile())
      assert.is_table(require "sower.analysis.difference"(game, Game.load(parent), 1, 5000).difference)
    end)
  end

  it("tests a variant with busted, and ranks openings", function()
    t.has(t.shell("sower run ../scripts/busted.lua .", nil, "examples/variants"), "1 success")
    assert.matches("\nf1 +%d+%.%d%%\n$", (t.shell("sower run examples/scripts/openings.lua", nil, t.root)))
  end)
end)
