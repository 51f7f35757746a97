local sower = require "sower"
local t = require "tests.support"

local BOT = [[
local levels = require "parts.levels"
return {
  options = { level = { default = 1, min = 1, max = 8 } },
  evaluate = function(s)
    return 100 * (s:score() - s:score(s.opponent)) + 10 * (s:seeds_on() - s:seeds_on(s.opponent))
  end,
  move = function(state, context) return levels(state, context.opt.level) end,
}
]]

describe("the levels for people", function()
  local path = t.write("person.lua", BOT)
  local function seat(who, game, seed)
    return sower.bot(type(who) == "number" and path .. ":level=" .. who or who, game, seed)
  end

  -- The first player's share of the games, from both seats in turn.
  local function score(name, first, second, games)
    local game = sower.load(name)
    local one, other, points = seat(first, game, 1), seat(second, game, 2), 0
    for i = 1, games do
      local state, side = game:start(), i % 2 == 0 and "south" or "north"
      while not state:over() do
        state:play(((state:turn() == side and one or other):move(state, { nodes = 200000 })))
      end
      points = points + (state:winner() == side and 1 or state:winner() == "draw" and 0.5 or 0)
    end
    return points / games
  end

  it("begin between random play and greedy", function()
    assert.is_true(score("uthi", 1, "greedy", 60) < 0.45)
    assert.is_true(score("uthi", 1, "random", 20) > 0.7)
  end)

  it("rise in strength", function()
    assert.is_true(score("oware", 3, 1, 12) > 0.7)
    assert.is_true(score("oware", 6, 3, 8) > 0.7)
  end)

  it("capture in a game that keeps no score", function()
    assert.is_true(score("hus", 1, "random", 20) > 0.7)
  end)

  for _, level in ipairs { 1, 4, 5 } do
    it(("do not go round in circles within a turn at level %d"):format(level), function()
      local game = sower.load(t.root .. "/tests/fixtures/arrange.lua")
      local player, state, seen = seat(level, game, 1), game:start():play "done", {}
      for _ = 1, 20 do
        assert.is_nil(seen[tostring(state)])
        seen[tostring(state)] = true
        if state:play((player:move(state, { nodes = 20 }))):turn() == "south" then break end
      end
      assert.equal("south", state:turn())
    end)
  end

  it("are not listed as a bot", function()
    assert.is_nil(t.shell("sower list --bots"):find "parts")
  end)
end)
