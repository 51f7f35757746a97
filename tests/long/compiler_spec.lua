local Game = require "sower.game.game"
local compiler = require "sower.compiler.translate"
local differential = require "tests.compiler.differential"
local t = require "tests.support"

-- The C compiler rewrites arithmetic differently once it knows the kinds of number, or their range.
describe("compiled floats are the interpreter's", function()
  for _, operands in ipairs {
    { "I[x] + 0", "F[y] * 1", 12 },
    { "F[x] * 1", "I[y] + 0", 12 },
    { "x - 3", "y - 3", 7 },
    { "(x - 3) / 1", "s:seeds(y) * 0.25", 7 },
  } do
    it(("for %s and %s"):format(table.unpack(operands)), function()
      local cases = differential.arithmetic(operands[1], operands[2])
      for i, tally in ipairs(differential.run(differential.NUMBERS, cases, operands[3], 1)) do
        assert.is_true(tally.handed_back == 0 or i == #cases, cases[i])
      end
    end)
  end
end)

-- These pass tables and closures about, to find any two that are wrongly given the same room.
describe("generated programs", function()
  local GRAMMAR = {
    N = { "a", "b", "x", "y", "2", "0.5", "T.n", "(T[1] or 7)", "#T", "F(N)", "(N + N)", "(N * 3 % 11)", "sum(T, 3)" },
    T = { "t", "u", "t", "u", "{ n = N }", "{ N, n = N, inner = T }", "(T.inner or T)", "box(N)", "(C and T or T)" },
    F = { "f", "g", "f", "g", "adder(N)", "(function(k) a = a + k return N end)", "(function() return T.n end)" },
    C = { "x > y", "x % 2 == 0", "N > N", "t == u", "f ~= g" },
    S = {
      "a = N",
      "b = N",
      "t = T",
      "u = T",
      "t, u = T, t",
      "f = F",
      "g, f = f, F",
      "t.n = N",
      "u.inner = T",
      "table.insert(T, N)",
      "do local a = N; S; g = F; S end",
      "do local t = T; S; u = t end",
      "do local function f(k) return k > 2 and f(k - 3) or b end; S; g = f end",
      "if C then S else S end",
      "for b = 1, 3 do S; S end",
      "for b = 1, 2 do local a = N; S; if C then goto continue end; S; ::continue:: end",
      "for _, u in ipairs { T, T } do S; if C then break end end",
      "do local i = 0 repeat local b = i; S; i = i + 1 until b > 1 end",
    },
  }
  local PRELUDE = [[
    local function box(n) return { n = n } end
    local function adder(step) local n = 0 return function(k) n = n + step return n + k end end
    local function sum(node, depth) return node.n + (depth > 0 and node.inner and sum(node.inner, depth - 1) or 0) end]]
  local CASE = [[local a, b, t, u = x, y, { n = 1 }, { n = 2 }
    local f, g = math.abs, adder(x)
    for _ = 1, 2 do S; S; S end
    return a + b, t.n - u.n, t == u, #t + sum(u, 2)]]

  -- The first four of each kind end the recursion.
  local function fill(form, depth)
    return (
      form:gsub("%f[%w][NTFCS]%f[%W]", function(kind)
        local choices = GRAMMAR[kind]
        local most = depth > 0 and #choices or kind == "C" and 2 or 4
        return (kind == "T" and "(%s)" or "%s"):format(fill(choices[math.random(most)], depth - 1))
      end)
    )
  end

  for seed = 1, 4 do
    it("mean the same compiled: seed " .. seed, function()
      math.randomseed(seed)
      local cases, worked = {}, 0
      for i = 1, 8 do
        -- A closure that calls another could make a circle, which never ends.
        repeat
          cases[i] = fill(CASE, 3)
        until not cases[i]:find "function%b()[^;]-[fg]%(%a"
      end
      for _, tally in ipairs(differential.run(PRELUDE, cases, 3, 1)) do
        worked = worked + 9 - tally.errors - tally.handed_back
      end
      assert.is_true(worked > 50)
    end)
  end
end)

describe("a function that is called from many places", function()
  it("is written once, and plays the same", function()
    local calls = {}
    for seeds = 1, 30 do
      calls[seeds] = ("if s:seeds(hole) == %d then s:capture(relay(s, relay(s, hole, way), -way)) return end"):format(
        seeds
      )
    end
    local path = t.variant(([[
      local function relay(s, hole, way)
        if s:seeds(hole) == 0 then return hole end
        repeat hole = s:sow(hole, way) until s:seeds(hole) == 1 or s:is_store(hole)
        if s:laps() == 4 then s:refuse "four laps" end
        if s:laps() > 9 then s:draw "too many laps" end
        return hole
      end
      function game:play(s, hole, way) %s end]]):format(table.concat(calls, "\n")))
    local game, twin = Game.load(path), Game.load(path)
    assert.is_true(select(2, compiler.translate(game.unit, "c"):gsub("do_sow", "")) < 20)
    assert.is_true(game:compile())
    twin:interpret()
    assert.same(twin:start():playouts(300, 1), game:start():playouts(300, 1))
  end)
end)
