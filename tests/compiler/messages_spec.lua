-- What Sower says of code that it cannot compile.
local t = require "tests.support"

describe("`sower compile`", function()
  it("tries the rules before it calls them compiled", function()
    local output, errors, status = t.shell("sower compile " .. t.variant "function game:play(s)\n s:sow(99)\nend")
    assert.same({ "", 1 }, { output, status })
    t.has(errors, "variant.lua:3:", "position: 4,4,4")
  end)

  it("tries an evaluation before it calls it compiled", function()
    local bot = t.write("broken.lua", "return { evaluate = function(s)\n return s:score() + #s:moves()\nend }")
    local output, errors, status = t.shell("sower compile uthi --bot " .. bot)
    assert.same({ "", 1 }, { output, status })
    t.has(errors, "broken.lua:2:", "moves")
    assert.same({ "oware is compiled.\n", "", 0 }, { t.shell "sower compile oware --bot oware" })
  end)

  it("names the script's own line when the obstacle is inside a function of the library", function()
    local game = t.variant 'function game:play(s, hole)\n table.sort { s.mover, "x" } s:sow(hole)\nend'
    t.has(
      select(2, t.shell("sower compile " .. game)),
      "variant.lua:3: this line puts strings in order",
      "So it runs in the interpreter"
    )
  end)
end)

describe("a comparison as the key of an outer table, which some versions of Lua get wrong,", function()
  local WAY = "local WAY = { [true] = CW, [false] = CCW }\n"
  local PLAY = "\nfunction game:play(s, hole) s:sow(hole, way_for(s:seeds(hole))) end"
  local probe = load "local T = { [true] = 1 } return function(n) do local stale = {} end return T[n > 3] end"
  if probe()(4) == 1 then return end -- this Lua has been mended

  it("is named with the way round it, compiled or not", function()
    local game = t.variant(WAY .. "local function way_for(n) return WAY[n > 3] end" .. PLAY)
    for _, command in ipairs { "SOWER_NATIVE=off sower perft %s 3", "sower compile %s" } do
      local _, errors, status = t.shell(command:format(game))
      t.has(errors, "variant.lua:3: this line meets a bug in Lua", "local key = a > b")
      assert.equal(1, status)
    end
    game = t.variant(WAY .. "local function way_for(n) local key = n > 3 return WAY[key] end" .. PLAY)
    assert.same({ game .. " is compiled.\n", "", 0 }, { t.shell("sower compile " .. game) })
  end)

  it("is named in a bot too", function()
    local bot = t.write(
      "keyed.lua",
      "local N = { [true] = 1, [false] = 1 }\nreturn function(state) return state:moves()[N[state:over() == true]] end"
    )
    t.has(select(2, t.shell("sower kalah --north " .. bot, "a1\n")), "keyed.lua:2: this line meets a bug in Lua")
  end)

  it("does not stop a file whose steps never reach it", function()
    local game = t.variant(WAY .. "function game:unused(n) return WAY[n > 3] end")
    local output, _, status = t.shell(("sower compile %s && sower perft %s 3"):format(game, game))
    t.has(output, "is compiled", "185")
    assert.equal(0, status)
  end)
end)
