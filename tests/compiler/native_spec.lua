local sower = require "sower"
local t = require "tests.support"

describe("compiled rules", function()
  local ATOMS = {
    "a",
    "b",
    "hole",
    "way",
    "0",
    "1",
    "-1",
    "2",
    "3",
    "7",
    "63",
    "64",
    "-64",
    "1000",
    "math.maxinteger",
    "math.mininteger",
    "s:seeds(hole)",
    "s.n",
    "self.opt.holes",
    "#LIST",
    "s:seeds_on()",
    "s:fullest(s.opponent)",
    "s:column(hole)",
  }
  local ODD = {
    "nil",
    "true",
    "false",
    "'a'",
    "'10'",
    "LIST",
    "s.claimed[hole]",
    "s.mover",
    "s.first",
    "s.seen",
    "s.spot",
    "s:owner(hole)",
    "s:hole(b, 1)",
    "s:owns(hole)",
  }
  local FORMS = {
    "(E + E)",
    "(E - E)",
    "(E * E)",
    "(E // E)",
    "(E % E)",
    "(E & E)",
    "(E | E)",
    "(E ~ E)",
    "(E << E)",
    "(E >> E)",
    "(- E)",
    "(~E)",
    "(E < E and E or E)",
    "(E <= E and E or E)",
    "(E > 2 and E or E)",
    "(E >= 2 and E or E)",
    "(E == E and E or E)",
    "(E ~= 3 and E or E)",
    "(not E and E or E)",
    "(E or E)",
    "(E and E)",
    "math.max(E, E)",
    "math.min(E, E, E)",
    "math.abs(E)",
    "(LIST[E] or E)",
    "(NESTED[s.mover][E] or 5)",
    "(s:owner(E % 15) == s.opponent and E or E)",
    "s:seeds(E % 15)",
    "swap(E, E)",
    "add(swap(E, E))",
    "last(many(E, E))",
    "add(rest(E, E, E))",
    "(rest(E) or E)",
    "gcd(E % 99, E % 99)",
    "(({ 4, 7, CW })[E % 5] or #{ 1, 2 })",
    "assert(E, 'not ' .. E)",
    "(('sou' .. 'th') == s.mover and E or E)",
    "assert(E)",
    "s:next(hole, E % 3 - 1)",
  }
  local STATEMENTS = {
    "a = E",
    "b = E",
    "a, b = swap(E, E)",
    "if E < E then a = E else b = E end",
    "for i = E % 5, E % 9, E % 5 - 2 do a = a + i end",
    "for i = math.maxinteger - 2, math.maxinteger do a = a ~ i end",
    "for i, v in ipairs(LIST) do if v == b then break end a = a * i + v end",
    "for h, n in s:holes(s.opponent) do a = a + h * n end",
    "for h, n in s:filled_holes(SOME[E % 4]) do a = a + h * n end",
    "local k = 0 repeat k = k + 1; a = E until k > 2",
    "s.n = E % 12",
    "for i, w in ipairs { CCW, CW } do a = a + i * s:next(hole, w) end",
    "s:capture(hole, 'made ' .. E .. '!')",
    "if E % 5 == 0 then s:finish('after ' .. E) end",
    "if E % 5 == 0 then s:refuse('not with ' .. E) end",
    "s.claimed[hole] = SOME[E % 4]",
    "s.first = SOME[E % 4]",
    "s.spot = E % 5 > 0 and E % 14 or nil; a = s.spot or a",
    "s.seen = E > 3 or SOME[b]",
    "if E % 7 == 0 then s:refuse 'no' end",
    "s:move(hole, s:store(), E % 6)",
    "local ok, gain, c = s:try(self.grab, E % 13) a = ok and gain + (c or 0) or b",
    "if E % 11 == 0 then s:win(s.mover) end",
    "if E % 13 == 0 then error 'thirteen' end",
    "hole = s:sow(hole, -way, E % 12 + 1)",
  }

  local function pick(list)
    return list[math.random(#list)]
  end
  local function fill(form, depth)
    return (
      form:gsub("%f[%w]E%f[%W]", function()
        return depth > 0 and math.random(3) > 1 and fill(pick(FORMS), depth - 1)
          or pick(math.random(25) == 1 and ODD or ATOMS)
      end)
    )
  end

  for seed = 1, 3 do
    it("mean what interpreted ones do, errors included: generated functions, seed " .. seed, function()
      math.randomseed(seed)
      local cases = {}
      for i = 1, #FORMS do
        cases[i] = ("if s.case == %d then\n a = %s\n %s\n b = b + 0\n end"):format(
          i,
          fill(FORMS[i], 1),
          fill(STATEMENTS[(i + seed) % #STATEMENTS + 1], 1)
        )
      end
      local path = t.variant(
        ([[
        local LIST, NESTED = { 3, 1, 4, 1, 5 }, { south = { 1, 2 }, north = { [0] = 7, a = 8 } }
        local SOME = { SOUTH, NORTH, 'east' }
        local function swap(x, y) return y, x end
        local function add(x, y) return x + y end
        local function many(x, y) return 1, 2, 3, 4, 5, 6, x, y end
        local function last(_, _, _, _, _, _, x, y) return x - y end
        local function rest(_, ...) return ... end
        local function gcd(x, y) if y == 0 then return x end return gcd(y, x %% y) end
        function game:grab(s, pit) if pit == 3 then s:refuse() end return s:capture(pit) end
        function game:play(s, hole, way)
          local a, b = s.x, s.y
          %s
          s.x, s.y = (a ~ a >> 15 ~ a >> 30 ~ a >> 45 ~ a >> 60) & 0x7FFF, b %% 1000
        end]]):format(table.concat(cases, "\n")),
        [[counters = { first = NORTH, seen = false, spot = { kind = "hole", start = "b1" },
          case = 0, n = { max = 9 }, x = { min = -99 }, y = { min = -99 } }, marks = { claimed = "side" }]]
      )
      local interpreted, compiled, outcomes = sower.load(path), sower.load(path), { [true] = 0, [false] = 0 }
      interpreted:interpret()
      assert.is_true(assert(compiled:compile()))
      for round = 1, 1500 do
        local line = ("4,0,2,9,1,4/1,2,3,4,15,6 0,0 %s case=%d x=%d y=%d claimed=a1:n"):format(
          pick { "s", "n" },
          round % #FORMS + 1,
          math.random(-9, 70),
          math.random(-3, 9)
        )
        local move = pick(line:find " s " and { "a1", "c1", "e1" } or { "a2", "d2" })
        local function result(game)
          local state = game:position(line)
          local ok, after = pcall(state.play, state, move)
          outcomes[ok] = outcomes[ok] + 1
          return tostring(after)
        end
        assert.equal(result(interpreted), result(compiled), line)
      end
      assert.is_true(outcomes[true] > 1000 and outcomes[false] > 100)
    end)
  end

  for title, body in pairs {
    ["a misspelt field"] = "function game:play(s, hole) s:sow(hole) if s.bonsu then s:again() end end",
    ["a library function under another name"] = [[math.min = math.max
      function game:play(s, hole) s:sow(hole) if math.max(hole, 2) == 2 then s:again() end end]],
    ["a take behind a metamethod"] = [[local LIMIT = setmetatable({}, { __lt = function(_, n) return n > 1 end })
      function game:moves(s) for hole, n in s:own_holes() do if LIMIT < n then s:offer_take(hole) end end end]],
    ["a take behind a string used as a number"] = [[function game:more(s, hole) return s:seeds(hole) + "1" end
      function game:moves(s) local _, _, n = s:try(self.more, 1) if n then s:offer_take(1) end end]],
    ["a take behind a result that is not there"] = [[local function odd(n) if n > 99 then return false end end
      function game:moves(s) if math.max(1, odd(s:seeds(1))) then s:offer_take(1) end end]],
  } do
    it("mean what interpreted ones do: " .. title, function()
      local path = t.variant(body)
      local function outcome(game)
        local state = game:start()
        return tostring(select(
          2,
          pcall(function()
            return state:play(state:moves()[1])
          end)
        ))
      end
      local game = sower.load(path)
      game:interpret()
      local expected = outcome(game)
      assert.is_true(game:compile())
      assert.equal(expected, outcome(game))
    end)
  end

  it("stop on the budget, at the same line", function()
    local game = sower.load(t.variant "function game:play(s)\n while s:score() == 0 do end\nend")
    assert.is_true(game:compile())
    local state = game:start()
    t.raises("variant.lua:3: does not stop", state.play, state, "a1")
  end)

  it("leave other games interpreted, and say which line", function()
    for code, why in pairs {
      ["local _ = setmetatable({}, {})"] = "calls `setmetatable`",
      ["local _ = { [{}] = 1 }"] = "uses a table or a function that it has made as a key",
      ["local _ = { [5000] = 1 }"] = "gives a table that it has made a key outside -1 to 1024",
      ["local function f(...) if hole > 99 then f(...) end end f()"] = "calls itself with `...`",
      ["local _ = 'a' .. hole == 'a1'"] = "uses a joined string",
      ["local _ = s:seeds(hole) > 0 and s:score('south' .. ('a' .. hole):sub(9))"] = "uses a joined string",
    } do
      local game = sower.load(t.variant(("function game:play(s, hole)\n%s\ns:sow(hole) end"):format(code)))
      t.has(select(2, game:compile()), "variant.lua:3: this line " .. why)
      assert.equal(36, game:start():perft(2))
    end
  end)

  it("put none of a file's text into C, and can show each pass", function()
    local game = t.variant 'function game:play(s, hole) s:sow(hole); s:again "*/ PAYLOAD" end'
    local c = t.shell("sower compile --show c " .. game)
    t.has(c, "do_sow")
    assert.is_nil(c:find "PAYLOAD" or c:find "variant")
    t.has(t.shell "sower compile kalah --show objects; sower compile kalah --show flow", "rules/kalah.lua", "=s.sow")
  end)

  it("count the same with the portable vectors", function()
    local script = t.write(
      "p.lua",
      'local g = require "sower".load "moruba:holes=9" print(g:compile(), g:start():playouts(50, 1).moves)'
    )
    assert.equal(
      ("true\t%d\n"):format(sower.load "moruba:holes=9":start():playouts(50, 1).moves),
      (t.shell("SOWER_CC='cc -DSOWER_PORTABLE' sower run " .. script))
    )
  end)

  it("work with no compiler, an unwritable or damaged cache, or a rival process", function()
    local script =
      t.write("p.lua", 'local g = require "sower".load "kalah" print(g:compile() and "compiled", g:start():perft(5))')
    local run, folder = "XDG_CACHE_HOME=$PWD sower run " .. script, t.folder()
    assert.equal("false\t4690\n", (t.shell("SOWER_CC=no-such-compiler " .. run)))
    assert.equal("false\t4690\n", (t.shell("SOWER_CC=false " .. run)))
    assert.equal("compiled\t4690\n", (t.shell("touch sower; " .. run)))
    assert.equal(("compiled\t4690\n"):rep(2), (t.shell(("%s & %s; wait"):format(run, run), nil, folder)))
    assert.equal("compiled\t4690\n", (t.shell("truncate -s 5000 sower/*.so; " .. run, nil, folder)))
  end)

  it("are each game's own when Sower is loaded afresh within a second, as busted does for each file", function()
    local script = t.write(
      "p.lua",
      [[os.time = function() return 0 end
      for _, name in ipairs { "kalah", "oware" } do
        package.loaded["sower.compiler.native"], package.loaded["sower.compiler.cache"] = nil, nil
        local game = require "sower".load(name)
        print(game:compile(), game:start():perft(5))
      end]]
    )
    assert.equal("true\t4690\ntrue\t5219\n", (t.shell("XDG_CACHE_HOME=$PWD sower run " .. script)))
  end)

  it("are never waited for by the prompt", function()
    local folder = t.folder()
    t.write("cc", "#!/bin/sh\ntouch called; exit 1\n", folder)
    t.has(
      t.shell("chmod +x cc; XDG_CACHE_HOME=$PWD SOWER_CC=./cc sower uthi; ls", "a1+\nhint\n", folder),
      "North plays",
      "Try "
    )
    assert.is_nil(io.open(folder .. "/called"))
  end)

  it("are given up for bytecode of another version", function()
    local game = require("sower.game.game").load "kalah"
    local unit = game.unit
    for _, node in ipairs(unit.nodes) do
      node.dump = node.dump and node.dump:gsub("^\27Lua\x54", "\27Lua\x55")
    end
    t.has(select(2, game:compile()), "a version we do not know")
    assert.equal(185, game:start():perft(3))
  end)
end)
