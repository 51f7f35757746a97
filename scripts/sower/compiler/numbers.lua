-- Arithmetic and the `math` library in compiled code. A number may be an integer on one path and a float
-- on another, as after `local sum = 0` and `sum = sum + 0.5`.
local values = require "sower.compiler.values"

local constant, computed, in_c = values.constant, values.computed, values.in_c
local NIL, INT, FLOAT, NUMBER = values.NIL, values.INT, values.FLOAT, values.NUMBER

local numbers = {}

local ARITHMETIC = { ["+"] = "add", ["-"] = "sub", ["*"] = "mul", ["//"] = "idiv", ["%"] = "mod" }
local ON_FLOATS = { ["/"] = "div", ["^"] = "pow" }
local BITWISE = { ["&"] = "and", ["|"] = "or", ["~"] = "xor", ["<<"] = "shl", [">>"] = "shr" }

local function as_float(number) return number.f or ("(double)(%s)"):format(number.n) end
local function float(format, ...) return values.float(format:format(...)) end
local function integer(format, ...) return computed(INT, format:format(...)) end

-- The result of `on_integers` if `a` and `b` are both integers, and otherwise `on_floats`.
local function by_kind(visit, a, b, on_integers, on_floats)
  if a.kinds & b.kinds & INT == 0 then return on_floats end
  if a.kinds | b.kinds == INT then return on_integers() end
  return visit:choose({
    { when = ("%s == INT && %s == INT"):format(a.tag, b.tag), work = function() return { on_integers() } end },
    { work = function() return { on_floats } end },
  })[1]
end

---A float that is whole is the same key as that integer.
---@param visit sower.Visit
---@param key sower.Value
---@return sower.Value
function numbers.as_key(visit, key)
  if key.kinds & FLOAT == 0 then return key end
  if key.known then return constant(math.tointeger(key.value) or key.value) end
  return visit:keep(values.merge(key, { kinds = INT }), "number_as_key(%s)", in_c(key))
end

local function bits(visit, value) return visit:integer(numbers.as_key(visit, value)) end

---@param visit sower.Visit
---@param operator string
---@param a sower.Value
---@param b sower.Value
---@return sower.Value
function numbers.operate(visit, operator, a, b)
  if BITWISE[operator] then return integer("int_%s(%s, %s)", BITWISE[operator], bits(visit, a), bits(visit, b)) end
  a, b = visit:number(a), visit:number(b)
  local on_floats = float("float_%s(%s, %s)", ARITHMETIC[operator] or ON_FLOATS[operator], as_float(a), as_float(b))
  if ON_FLOATS[operator] then return on_floats end
  return by_kind(visit, a, b, function()
    if operator == "//" or operator == "%" then visit:bail_if("%s == 0", b.n) end
    return integer("int_%s(%s, %s)", ARITHMETIC[operator], a.n, b.n)
  end, on_floats)
end

---@param visit sower.Visit
---@param a sower.Value
---@return sower.Value
function numbers.negate(visit, a)
  a = visit:number(a)
  return by_kind(visit, a, a, function() return integer("int_sub(0, %s)", a.n) end, float("(-%s)", as_float(a)))
end

---The C for `<`, `<=`, `>` or `>=`.
---@param visit sower.Visit
---@param operator string
---@param a sower.Value
---@param b sower.Value
---@return string
function numbers.compare(visit, operator, a, b)
  a, b = visit:number(a), visit:number(b)
  if a.kinds | b.kinds == INT then return ("%s %s %s"):format(a.n, operator, b.n) end
  if operator:find ">" then
    a, b = b, a
  end
  return ("number_%s(%s, %s)"):format(operator:find "=" and "le" or "lt", in_c(a), in_c(b))
end

-- Each of these is given its first argument as a number.
local functions = {}

for _, name in ipairs { "min", "max" } do
  functions[name] = function(visit, best, ...)
    for _, other in ipairs { ... } do
      other = visit:number(other)
      local kinds = best.kinds | other.kinds
      best = kinds == INT and integer("int_%s(%s, %s)", name, best.n, other.n)
        or visit:keep({ kinds = kinds }, "number_%s(%s, %s)", name, in_c(best), in_c(other))
    end
    return best
  end
end

-- These give a float for a number beyond the integers. That is left to the interpreter.
local function round(visit, name, x)
  if x.kinds == INT then return x end
  visit:may_go_astray()
  return visit:number(visit:keep({ kinds = NUMBER }, "number_%s(%s)", name, in_c(x)), INT)
end
function functions.floor(visit, x) return round(visit, "floor", x) end
function functions.ceil(visit, x) return round(visit, "ceil", x) end

function functions.modf(visit, x)
  local f = as_float(x)
  return round(visit, "trunc", x), visit:keep({ kinds = FLOAT }, "(Value){FLOAT, 0, %s - trunc(%s)}", f, f)
end

function functions.abs(visit, x)
  return by_kind(visit, x, x, function() return integer("int_abs(%s)", x.n) end, float("fabs(%s)", as_float(x)))
end

function functions.fmod(visit, a, b)
  b = visit:number(b or constant(nil))
  return by_kind(visit, a, b, function()
    visit:bail_if("%s == 0", b.n)
    return integer("(%s == -1 ? 0 : (int64_t)(%s) %% (%s))", b.n, a.n, b.n)
  end, float("fmod(%s, %s)", as_float(a), as_float(b)))
end

function functions.sqrt(_, x) return float("sqrt(%s)", as_float(x)) end

for _, name in ipairs { "exp", "sin", "cos", "tan", "asin", "acos" } do
  functions[name] = function(_, x) return float("LIBRARY(%s)(%s)", name, as_float(x)) end
end

local function optional(visit, value)
  if not value or value.kinds == NIL then return nil end
  if value.kinds & NIL ~= 0 then visit:may_go_astray() end
  return as_float(visit:number(value))
end

function functions.atan(visit, y, x) return float("LIBRARY(atan2)(%s, %s)", as_float(y), optional(visit, x) or "1") end

function functions.log(visit, x, base)
  base = optional(visit, base)
  return base and float("float_log(%s, %s)", as_float(x), base) or float("LIBRARY(log)(%s)", as_float(x))
end

function functions.tointeger(visit, x)
  x = numbers.as_key(visit, x)
  if x.kinds == INT then return x end
  return visit:keep({ kinds = INT | NIL }, "%s == INT ? VALUE(INT, %s) : NOTHING", x.tag, x.n)
end

function functions.ult(visit, a, b)
  return computed(
    values.BOOL,
    ("((uint64_t)%s < (uint64_t)%s)"):format(bits(visit, a), bits(visit, b or constant(nil)))
  )
end

---@type table<string, fun(visit: sower.Visit, arguments: sower.Value[]): sower.Value[]>
numbers.library = {}
for name, work in pairs(functions) do
  numbers.library["math." .. name] = function(visit, arguments)
    local first = arguments[1] or constant(nil)
    if name == "tointeger" and first.kinds & ~NUMBER ~= 0 then visit:may_go_astray() end -- it gives nil
    return { work(visit, visit:number(first), table.unpack(arguments, 2)) }
  end
end

return numbers
