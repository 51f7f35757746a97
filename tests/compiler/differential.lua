-- Runs pieces of Lua as compiled rules and in the interpreter, and compares all that they return.
local Game = require "sower.game.game"
local assert = require "luassert"
local t = require "tests.support"

local differential = {}

local RULES = [[
local ENGINE = { 12345 }
local WORDS = { integer = 1, float = 2, south = 3, north = 4, table = 5, number = 6, ["nil"] = 7, ["function"] = 8 }
%s
local CASES = { %s }

-- Tells any two values apart, to the last bit of a float.
local function digest(v)
  if math.type(v) == "integer" then return v end
  if math.type(v) ~= "float" then return v == nil and 11 or v == true and 12 or v == false and 13 or WORDS[v] or 14 end
  if v ~= v then return 15 end
  local sign, size, exponent = (v < 0 or 1 / v < 0) and 16 or 17, math.abs(v), 0
  if size == 0 or size == math.huge then return size == 0 and sign * 3 or sign * 5 end
  while size >= 2 ^ 62 do size, exponent = size / 256, exponent + 1 end
  while size < 2 ^ 53 do size, exponent = size * 256, exponent - 1 end
  return (math.tointeger(size) * 1009 + exponent) * sign
end

function game:play(s)
  local sum = 0
  local results = { CASES[s.case](s, s.x, s.y) }
  for i = 1, 4 do sum = (sum ~ sum >> 29) * 0x9E3779B97F4A7C15 + digest(results[i]) end
  s.x, s.y, s.engine = (sum ~ sum >> 15 ~ sum >> 30) & 0x7FFF, sum >> 49, ENGINE[1]
end]]

-- Each case is the body of a function of (s, x, y). It is tried with x and y from 1 to `range`, on one in
-- `stride` of the pairs. Returns for each case how many pairs gave an error, and how many were handed back
-- to the interpreter without one.
function differential.run(prelude, cases, range, stride)
  local functions = {}
  for i, body in ipairs(cases) do
    functions[i] = ("function(s, x, y) %s\nend"):format(body)
  end
  local path = t.variant(
    RULES:format(prelude, table.concat(functions, ",\n")),
    'counters = { case = 0, x = 0, y = 0, engine = 0 }, marks = { claimed = "side" }'
  )
  local interpreted, compiled, tallies = Game.load(path), Game.load(path), {}
  interpreted:interpret()
  -- The compiler is shown another number than the interpreter has, so a result tells who worked it out.
  for _, node in ipairs(compiled.unit.nodes) do
    if node.values and node.values[1] == 12345 then node.values[1] = 1 end
  end
  assert.is_true(assert(compiled:compile()))
  for case, body in ipairs(cases) do
    tallies[case] = { errors = 0, handed_back = 0 }
    for pair = case % stride, range * range - 1, stride do
      local x, y = pair // range + 1, pair % range + 1
      local line = ("4,0,2,9,1,%d/1,%d,3,4,15,6 0,0 %s case=%d x=%d y=%d"):format(
        y,
        x,
        x > y and "n" or "s",
        case,
        x,
        y
      )
      local function outcome(game)
        local state = game:position(line)
        local ok, after = pcall(state.play, state, x > y and "a2" or "a1")
        return ok, tostring(after):gsub(" engine=12345", " engine=1")
      end
      local _, expected = outcome(interpreted)
      local ok, found, handed_back = outcome(compiled)
      if found ~= expected then assert.equal(expected, found, ("x = %d, y = %d: %s"):format(x, y, body)) end
      tallies[case].errors = tallies[case].errors + (ok and 0 or 1)
      tallies[case].handed_back = tallies[case].handed_back + handed_back
    end
  end
  return tallies
end

differential.NUMBERS = [[
local I = { 0, 1, -1, 2, 3, -7, 10, 64, 1 << 53, (1 << 53) + 1, math.maxinteger, math.mininteger }
local F = { 0.0, -0.0, 0.1, -2.5, 2.0, 1e308, 5e-324, 2 ^ 53, 2 ^ 63, math.huge, -math.huge, 0 / 0 }
local N = { 10.0, -2 ^ 63, -7.0, 1 / 3, table.unpack(I) }
table.move(F, 1, #F, #N + 1, N)
local LIST = { 5, 6.5, [0] = 7, [-1] = 8 }
local function rounds(from, to, by)
  local count, last = 0, nil
  for i = from, to, by do
    count, last = count + 1, i
    if count > 40 then break end
  end
  return count, last
end]]

-- In these, A and B stand for numbers.
differential.ARITHMETIC = {
  "A + B, A - B, A * B, A / B",
  "A // B, A % B",
  "A ^ B, A ^ 2, A ^ 0.5, 2 ^ A",
  "A * B + A, A * 0.1 - B, 0.0 - A, -A",
  "A - 0, A + 0.0, A * 0, A * -1",
  "A < B, A <= B, A == B, A > B",
  "A >= 2, A < 0.5, A == 2.0, A ~= 1",
  "A & B, A >> B, ~A",
  "math.min(A, B), math.max(A, B, 1), math.abs(A), math.type(A + B)",
  "math.fmod(A, B), math.tointeger(A), math.sqrt(A)",
  "math.exp(A), math.log(A), math.log(A, B), math.atan(A, B)",
  "math.sin(A), math.cos(A), math.tan(A), math.atan(A)",
  "math.asin(A), math.acos(A), LIST[A], ({ 4, 5 })[A]",
  "math.ult(A, B)",
  "rounds(A, B, 1)",
  "rounds(1, A, B)",
  "rounds(A, -3, B)",
  "math.floor(A), math.ceil(A), math.modf(A)",
}

-- The same expressions, on the numbers that `a` and `b` give.
function differential.arithmetic(a, b)
  local cases = {}
  for i, form in ipairs(differential.ARITHMETIC) do
    cases[i] = ("local a, b = %s, %s return %s"):format(a, b, form:gsub("%f[%w][AB]%f[%W]", string.lower))
  end
  return cases
end

return differential
