local Game = require "sower.game.game"
local cases = require "tests.rules.cases"
local index = require "sower.game.index"
local lists = require "sower.base.lists"
local released = require "sower.game.released"
local sower = require "sower"
local t = require "tests.support"
local text = require "sower.base.text"

describe("the bundled games", function()
  it("have a median of 40 lines of code at most", function()
    local sizes = {}
    for i, name in ipairs(sower.games()) do
      sizes[i] = select(2, ("\n" .. t.read("rules/" .. name .. ".lua")):gsub("\n *[^-%s]", ""))
    end
    table.sort(sizes)
    assert.is_true(sizes[#sizes // 2 + 1] <= 40, "the median is " .. sizes[#sizes // 2 + 1])
  end)

  it("each have a home, a source, and names that no other has", function()
    local owners = {}
    for _, entry in ipairs((index.entries(Game.load))) do
      assert(entry.region ~= "" and entry.source ~= "", entry.id .. " needs a region and a source")
      for _, name in ipairs { entry.id, entry.name, table.unpack(entry.aliases) } do
        local owner = owners[text.fold(name)] or entry.id
        assert(owner == entry.id, ("%s and %s are both called %s"):format(owner, entry.id, name))
        owners[text.fold(name)] = entry.id
      end
    end
  end)

  it("each have examples, with one of the ending", function()
    local has_examples = cases.with_examples(sower.games())
    for _, name in ipairs(sower.games()) do
      assert(has_examples[name], name .. " has no examples")
      if cases.read(name).rules[1] and not released.has(("rules/%s.lua"):format(name)) then
        assert(t.read(cases.FOLDER .. name .. ".txt"):find " result=", name .. " has no example of its ending")
      end
    end
    local known = lists.set(sower.games())
    for _, file in ipairs(require("sower.system").list(cases.FOLDER)) do
      assert(known[file:match "^(.*)%.txt$"], file .. " belongs to no game")
    end
  end)

  it("are in the manual, with how each was checked (`make docs` writes that)", function()
    local tables, errors = t.shell("sower run tests/rules/tables.lua", nil, t.root)
    assert(errors == "" and t.read("docs/games.md"):sub(-#tables) == tables, errors .. "docs/games.md is out of date")
  end)
end)

-- tests/long/ does this for every game.
require("tests.rules.soundness").describe({ "bao", "bosh", "moruba", "tchuka-ruma" }, describe, it)
