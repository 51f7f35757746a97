-- Compiled code beside its interpreted twin.
local Bot = require "sower.players.bot"
local Game = require "sower.game.game"
local native = require "sower.compiler.native"
local t = require "tests.support"

local function interpreted(spec)
  local game = Game.load(spec)
  game:interpret()
  return game
end

describe("the choice of the interpreter", function()
  it("holds against the cache, long work and bots, until the game is told to compile", function()
    assert.is_true(Game.load("kalah"):compile())
    local game = interpreted "kalah"
    game:start():perft(7)
    game:start():playouts(5, 1)
    Bot.load("alphabeta", game, 1):prepare(true)
    assert.is_false(game.unit.done)
    assert.is_true(game:compile())
  end)
end)

describe("numbers that Lua calls equal, or that are equal to nothing,", function()
  local IS_POSITIVE = "1 / z > 0"
  for title, case in pairs {
    ["the two zeros, by `and` and `or`"] = { "big and 0.0 or -0.0", IS_POSITIVE },
    ["the two zeros, from a function"] = { "zero(big)", IS_POSITIVE },
    ["1 and 1.0"] = { "big and 1 or 1.0", 'z .. "" == "1"' },
    ["not a number, and a number"] = { "big and NAN or 0.5", "z == z" },
  } do
    it("are kept apart: " .. title, function()
      local path = t.variant(([[
        local NAN = 0 / 0
        local function zero(big) if big then return 0.0 end return -0.0 end
        function game:play(s, hole)
          local big = s:seeds(hole) > 4
          local z = %s
          s:sow(hole)
          if %s then s:again() end
        end]]):format(case[1], case[2]))
      local game = Game.load(path)
      game:compile()
      assert.same(interpreted(path):start():playouts(20, 1), game:start():playouts(20, 1))
    end)
  end
end)

describe("a compiled evaluation", function()
  -- What a search finds along one game, with the evaluation compiled and interpreted.
  local function findings(game_spec, bot_spec)
    local game, found = Game.load(game_spec), {}
    for i, compiled in ipairs { true, false } do
      local bot, state = Bot.load(bot_spec, game, 1), game:start()
      if not compiled then native.interpret(bot.evaluation) end
      bot:prepare(true)
      assert.equal(compiled, bot.evaluation.done)
      found[i] = {}
      while #found[i] < 20 and not state:over() do
        local move, thought = bot:move(state, { nodes = 300 })
        table.insert(found[i], { move, thought })
        state:play(move)
      end
      bot:close()
    end
    return table.unpack(found)
  end

  for game, bot in pairs { oware = "oware", uthi = "alphabeta", kalah = "examples/bots/lead.lua" } do
    it(("leads the same search as an interpreted one: %s in %s"):format(bot, game), function()
      assert.same(findings(game, bot))
    end)
  end

  it("may be a fraction of any size, and then leads the search that its whole multiple does", function()
    local path = t.write(
      "scaled.lua",
      [[return { options = { unit = { default = 1, min = -1, max = 1e6 } }, evaluate = function(s, opt)
        return opt.unit * (10 * (s:score() - s:score(s.opponent)) + s:seeds_on())
      end }]]
    )
    local whole = findings("kalah", path)
    for _, unit in ipairs { 0.1, 1e-9, 1000000 } do
      local compiled, twin = findings("kalah", ("%s:unit=%s"):format(path, unit))
      assert.same(twin, compiled)
      for i, found in ipairs(compiled) do
        local expected, thought = whole[i][2], found[2]
        assert.same({ whole[i][1], expected.nodes, expected.line }, { found[1], thought.nodes, thought.line })
        assert.equal("integer", math.type(expected.value))
        local scaled = tonumber(("%.9g"):format(expected.value * unit))
        assert.equal(math.abs(expected.value) > 5e8 and expected.value or scaled, thought.value)
      end
    end
  end)

  it("reads its weights as data, so that new ones cost no compile", function()
    local game, cache = Game.load "oware", require "sower.compiler.cache"
    local function think(bot)
      return { bot:move(game:start(), { nodes = 2000 }) }
    end
    local usual, other = Bot.load("oware", game, 1), Bot.load("oware:empty=7,side=-90", game, 1)
    usual:prepare(true)
    local build = spy.on(cache, "build")
    other:prepare(true)
    local twin = Bot.load(other.spec, game, 1)
    native.interpret(twin.evaluation)
    local expected = think(twin)
    assert.same(expected, think(other))
    assert.not_same(expected, think(usual))
    usual:configure { empty = 7, side = -90 }
    assert.same({ expected, other.spec, true }, { think(usual), usual.spec, usual.evaluation.done })
    usual:configure { side = 1 }
    twin:configure { side = 1 }
    assert.same(think(twin), think(usual))
    assert.spy(build).was_not_called()
    build:revert()
    assert.same({ "empty", "kroo", "side", "weak" }, usual:weights())
  end)

  it("has its options built in, if it can be compiled in no other way", function()
    local path = t.write(
      "chatty.lua",
      [[return { options = { chat = 0, w = 1 }, evaluate = function(s, opt)
        if opt.chat > 0 then print(s.mover) end
        return opt.w * 1000
      end }]]
    )
    local bot = Bot.load(path, Game.load "kalah", 1)
    bot:prepare(true)
    bot:configure { w = 2 }
    local _, thought = bot:move(bot.game:start(), { depth = 1, nodes = 99 })
    assert.same({ true, -2000 }, { bot.evaluation.done, thought.value })
  end)

  it("gives a step that it tries the same `self`, and takes the step back", function()
    local bot = t.write(
      "trier.lua",
      [[local function sow(self, s, hole)
        s:capture(s:sow(hole))
        return self == false and 1000 or self == nil and 2000 or 3000
      end
      return { evaluate = function(s)
        local best = 0
        for hole in s:filled_holes() do
          local _, gain, kind = s:try(sow, hole)
          best = math.max(best, gain + kind)
        end
        return best + 10 * s:score()
      end }]]
    )
    local compiled, twin = findings("kalah", bot)
    assert.same(twin, compiled)
    assert.is_true(math.abs(compiled[1][2].value) > 900)
  end)
end)

describe("an option that takes fractions", function()
  local path = t.variant(
    "function game:play(s, hole) s:sow(hole) if s:score() / 48 > self.opt.share then s:win(s.mover) end end",
    "options = { share = { default = 0.5, max = 1 } }"
  )

  it("is read in any usual form, and written so that it reads back the same", function()
    for typed, written in pairs {
      [".25"] = ":share=0.25",
      ["0.50"] = "",
      ["1"] = ":share=1",
      ["-0"] = ":share=0",
      ["1E-5"] = ":share=1e-05",
      ["0.30000000000000004"] = ":share=0.30000000000000004",
    } do
      local game = Game.load(path .. ":share=" .. typed)
      assert.same({ path .. written, "float" }, { game.spec, math.type(game.settings.share) })
    end
    assert.equal("south", Game.load(path .. ":share=0.02"):start():play("c1"):winner())
  end)

  it("refuses what is no such number, and says why", function()
    for _, typed in ipairs { "1.5", "nan", "1e999", "0x.8", "0.1.2", "." } do
      t.raises("must be 0 to 1, with or without a fraction", Game.load, path .. ":share=" .. typed)
    end
    t.raises("a fraction with a point", Game.load, path .. ":share=0,5")
    t.raises("must be 1 to 128, not `4.0`", Game.load, "kalah:holes=4.0")
  end)
end)
