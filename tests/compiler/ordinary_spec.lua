-- Floats, tables, closures and recursion give the interpreter's results, without being handed back to it.
local differential = require "tests.compiler.differential"

local function none_handed_back(cases, tallies, count)
  for i = 1, count or #cases do
    assert.equal(0, tallies[i].handed_back, cases[i])
  end
end

describe("compiled Lua", function()
  it("has the interpreter's floats", function()
    local cases = differential.arithmetic("N[x]", "N[y]")
    none_handed_back(cases, differential.run(differential.NUMBERS, cases, 28, 3), #cases - 1)
  end)

  local PRELUDE = [[
    local GRID, PIECES = {}, { { worth = 1.5 }, { worth = 2, odd = true }, { worth = -1 }, {} }
    for i = 1, 12 do GRID[i] = { [0] = i, i * 2, i * 0.5, nil, 9 } end
    local FAR, NAMED = { [1] = 3, [1000000] = 4 }, { b = 2, a = 1.5, 7, 8 }
    local function stats(s, side) return { seeds = s:seeds_on(side), most = s:fullest(side) } end
    local function fib(n) if n < 2 then return n end return fib(n - 1) + fib(n - 2) end
    local function each(s, visit) for hole, seeds in s:own_holes() do visit(hole, seeds) end end
    local function counter(step) local n = 0 return function() n = n + step return n end end
    local function upto(last) return function(_, i) if i < last then return i + 1, i * i end end, nil, 0 end
    local function tree(n) if n == 0 then return { size = 1 } end return { tree(n - 1), tree(n - 1), size = n } end
    local function weigh(node) return node.size + (node[1] and 2 * weigh(node[1]) + weigh(node[2]) or 0) end
    local function hash(list) local sum = 0 for _, v in ipairs(list) do sum = sum * 7 + v end return sum end
    local even
    local function odd(n) return n > 0 and even(n - 1) end
    function even(n) return n == 0 or odd(n - 1) end
    local function maybe(n) if n > 3 then return n end end
    local function relay(s, hole)
      hole = s:sow(hole)
      if hole == s:store() then s:refuse "not there" end
      return s:seeds(hole) > 1 and 1 + relay(s, hole) or 0
    end
    local function best(_, s, hole, depth)
      s:capture(s:sow(hole))
      local most = 0
      for other in s:filled_holes() do
        if depth > 0 then most = math.max(most, (select(2, s:try(game.best, other, depth - 1)))) end
      end
      s:move(s:store(), hole, math.min(most, s:score()))
      return most
    end
    game.best = best]]

  local function check(cases)
    local tallies = differential.run(PRELUDE, cases, 7, 1)
    none_handed_back(cases, tallies)
    for i, case in ipairs(cases) do
      assert.is_true(tallies[i].errors < 49, case)
    end
  end

  it("makes lists and records", function()
    check {
      "local t = {} for _, n in s:holes() do t[#t + 1] = n * 0.5 end return #t, t[x], t[y + 9], hash(t)",
      "local t = { 1, 2, 3 } table.insert(t, x, y) table.insert(t, 0.5) return table.remove(t, y), table.remove(t), hash(t)",
      "local t = { x } table.remove(t) return table.remove(t), #t, table.remove(t, y - 1)",
      "local t = {} table.insert(t, maybe(x + 3)) t[2.0] = y t[x - 2] = 5 return t[2], t[-1], t[0], t[y / 2]",
      "local t = { south = 0, north = 0 } for h, n in s:holes() do t[s:owner(h)] = t[s:owner(h)] + n end return t[s.mover]",
      "local t, key = {}, x > y t[key] = 1 t[GRID] = 2 t[maybe(x)] = 3 return t[true], t[false], t[GRID], t[4]",
      "local me, you = stats(s, s.mover), stats(s, s.opponent) return me.seeds / you.most, me == you, me == me, me.none",
      "local kept for h, n in s:holes() do local t = { hole = h } if n == x then kept = t end end return kept.hole",
      "local sum = 0 for _ = 1, 999 do sum = sum + stats(s, SOUTH).most + #{ x, y } end return sum",
      "local a, b = {}, {} local c = x > y and a or b c.n = 1 c[1] = 2 return a.n, b.n, #a, type(c)",
      "local g = {} for i = 1, x do g[i] = {} for j = 1, y do g[i][j] = i * j end end return g[x][y], #g[1], g[3][2]",
      [[local all = {} for h, n in s:holes() do all[h] = { hole = h, seeds = n % y } end
        table.sort(all, function(a, b) return a.seeds > b.seeds or x == 7 end)
        local sum = 0 for _, item in ipairs(all) do sum = sum * 13 + item.hole end return sum]],
      [[local t, sum = { z = x, a = y, 4, [5] = 6 }, 0
        for key, v in pairs(t) do t.z, t.b = nil, 1 sum = sum * 9 + v + (key == "a" and 1 or 0) end
        for _, v in pairs(NAMED) do sum = sum * 3 + v end return sum]],
      "local t = { s = s, x, y / 2 } return t.s:seeds(x), table.unpack(x > y and t or NAMED)",
      "return GRID[x * 2][y - 1], PIECES[y].worth, PIECES[x % 4 + 1].odd, FAR[x ^ 6 // y]",
      "for _, name in ipairs { 'x', 'y' } do s[name] = s[name] + 1 end return s.x, s.y",
    }
  end)

  it("makes closures, and calls functions that call themselves", function()
    check {
      "local sum = 0 each(s, function(hole, n) if n > x then sum = sum + hole / y end end) return sum",
      "local function get() return x end x = x + y local before = get() x = 0.5 return before, get()",
      "local a, b = counter(x), counter(y) a() return a(), b(), a == b, type(a)",
      "local all = {} for i = 1, 3 do all[i] = function() i = i + x return i end end all[1]() return all[1](), all[y]()",
      "local all, i = {}, 0 repeat local n = i all[#all + 1] = function() return n end i = i + 1 until n > 2 return all[x]()",
      "local n = 0 local function outer() return function() n = n + x end end outer()() outer()() return n",
      "local sum = 0 for i, square in upto(x) do sum = sum + i * square end return sum",
      "return (x > y and math.min or math.max)(x, y), select('#', x, nil), select(2, x, y)",
      "return fib(x + y), even(x * y), weigh(tree(x % 4))",
      "local seen = {} local function walk(h) if seen[h] then return 0 end seen[h] = true return 1 + walk(h * x % 13) end return walk(y)",
      "local function down(n, f) if n == 0 then return f() end return down(n - 1, function() return n end) end return down(x)",
      "local function loop(n) if n > 500 then return n + y end return loop(n + x) end return loop(0)",
      "return relay(s, s:hole(x % 6 + 1, 1))",
      "local n = 0 local legal = s:try(function() n = s:sow(s:hole(x, 1)) s:refuse() end) return legal, n, s:seeds(n)",
      "return s:try(game.best, s:hole(1, 1), y % 3)",
    }
  end)

  it("leaves to the interpreter whatever does not fit", function()
    local cases = {
      "local t = {} for i = 1, 400 * x do t[i] = i end return #t",
      "local t = {} for i = 1, 100 * x do t = { inner = t, n = i } end return t.inner.n",
      "local t = { 1, 2, 3, 4 } t[x] = nil return #t",
      "local t = {} t[x - 5], t[y / 2] = 1, 2 return t[-3], t[0.5]",
      "local function deep(n) return n > 0 and 1 + deep(n - 1) or 0 end return deep(x * 50)",
      "return select('#', maybe(x))",
    }
    for i, tally in ipairs(differential.run(PRELUDE, cases, 7, 1)) do
      assert.is_true(tally.handed_back > 0 and tally.handed_back < 49, cases[i])
    end
  end)
end)
