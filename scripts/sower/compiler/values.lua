-- What the compiler knows about a register: the kinds of value it may hold, the value itself if
-- there is only one, and which strings, tables or functions it may be. In C it is a Value.
local core = require "sower.core"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"

local values = {}

local NIL, FALSE, TRUE, INT, STRING, OBJECT, FLOAT = 1, 2, 4, 8, 16, 32, 64
local BOOL, NUMBER = FALSE | TRUE, INT | FLOAT
values.NIL, values.FALSE, values.TRUE, values.BOOL = NIL, FALSE, TRUE, BOOL
values.INT, values.STRING, values.OBJECT, values.FLOAT, values.NUMBER = INT, STRING, OBJECT, FLOAT, NUMBER

values.MOVE_KINDS = { MOVE_SOW = 0, MOVE_TAKE = 1, MOVE_CCW = 2, MOVE_CW = 3, MOVE_WORD = 4 } -- as in core/board/moves.h
values.ANY_SIDE = {} -- in a set of strings, it stands for the name of each seat

local KINDS = { ["nil"] = NIL, boolean = FALSE, integer = INT, string = STRING, table = OBJECT, float = FLOAT }
local TAGS = {
  [NIL] = "NIL",
  [FALSE] = "BOOL",
  [TRUE] = "BOOL",
  [BOOL] = "BOOL",
  [INT] = "INT",
  [STRING] = "STRING",
  [OBJECT] = "OBJECT",
  [FLOAT] = "FLOAT",
}

---@class sower.Fact
---@field kinds integer a set of bits
---@field known? boolean
---@field value? any if known; a table or function is its sower.Object
---@field objects? table<sower.Object, true>
---@field strings? table<string|table, true>

---A fact, with the C expressions that give the value at run time.
---@class sower.Value: sower.Fact
---@field tag string
---@field n string
---@field f? string if it may be a float

---@class sower.Object: sower.Node
---@field id integer
---@field fields? table those of a frozen table
---@field proto? sower.Proto
---@field joined? boolean it stands for any string that is joined as the game runs
---@field made? boolean it is a sower.Site
---@field library? boolean it is a function of library.lua

---@param number number
---@return string
function values.literal(number)
  if number ~= number then return "NAN" end
  if math.type(number) == "float" then return (("(%a)"):format(number):gsub("inf", "INFINITY")) end
  if number == math.mininteger then return "INT64_MIN" end
  return (math.abs(number) < 1 << 31 and "%d" or "INT64_C(%d)"):format(number)
end

-- A string is only its hash in C: no text of a rule file's ever reaches the C compiler.
local spelt = {}
local function string_number(s)
  local hash = core.hash(s)
  if (spelt[hash] or s) ~= s then errors.raise("uncompiled", "two strings have one hash") end
  spelt[hash] = s
  return hash
end

---@param value any
---@return sower.Value
function values.constant(value)
  if type(value) == "table" and value.weight then
    if value.type == "float" then return values.float(("weights[%d].f"):format(value.weight)) end
    return values.computed(INT, ("weights[%d].n"):format(value.weight))
  end
  local kinds, n = KINDS[math.type(value) or type(value)], 0
  if value == true then
    kinds, n = TRUE, 1
  elseif kinds == INT then
    n = value
  elseif kinds == STRING then
    n = string_number(value)
  elseif kinds == OBJECT then
    n = value.id
  end
  return {
    kinds = kinds,
    known = true,
    value = value,
    objects = kinds == OBJECT and { [value] = true } or nil,
    strings = kinds == STRING and { [value] = true } or nil,
    tag = TAGS[kinds],
    n = values.literal(n),
    f = kinds == FLOAT and values.literal(value) or nil,
  }
end

---@param kinds integer
---@param n string
---@param tag? string needed if the kinds do not settle it
---@return sower.Value
function values.computed(kinds, n, tag) return { kinds = kinds, n = n, tag = TAGS[kinds] or tag } end

---@param f string
---@return sower.Value
function values.float(f) return { kinds = FLOAT, tag = "FLOAT", n = "0", f = f } end

---The C for a whole Value.
---@param value sower.Value
---@return string
function values.in_c(value)
  if value.f then return ("(Value){%s, %s, %s}"):format(value.tag, value.n, value.f) end
  return ("VALUE(%s, %s)"):format(value.tag, value.n)
end

---A side, from the C for its number. With `or_nobody`, -1 stands for nil.
---@param side string
---@param or_nobody? boolean
---@return sower.Value
function values.side(side, or_nobody)
  local kinds = or_nobody and STRING | NIL or STRING
  local value = values.computed(kinds, ("side_word(%s)"):format(side), ("(%s < 0 ? NIL : STRING)"):format(side))
  value.strings = { [values.ANY_SIDE] = true }
  return value
end

---The value of a C variable about which `fact` holds.
---@param fact sower.Fact
---@param variable string
---@return sower.Value
function values.held_in(fact, variable)
  if fact.known then return values.constant(fact.value) end
  return {
    kinds = fact.kinds,
    objects = fact.objects,
    strings = fact.strings,
    n = variable .. ".n",
    f = fact.kinds & FLOAT ~= 0 and variable .. ".f" or nil,
    tag = TAGS[fact.kinds] or variable .. ".tag",
  }
end

-- Lua calls 0.0 and -0.0 equal, but a script can tell them apart.
local function identical(a, b)
  if math.type(a) == "float" then return string.pack("n", a) == string.pack("n", b) end
  return a == b
end

-- Returns `old` itself if it has all of `new`.
local function union(old, new)
  for member in pairs(new or {}) do
    if not (old and old[member]) then return lists.copy(old or {}, new) end
  end
  return old
end

---What holds where two paths meet. Returns `old` itself if it already covers `new`.
---@param old sower.Fact?
---@param new sower.Fact
---@return sower.Fact
function values.merge(old, new)
  if not old or old == new then return new end
  if old.known and new.known and old.kinds == new.kinds and identical(old.value, new.value) then return old end
  local kinds, objects, strings =
    old.kinds | new.kinds, union(old.objects, new.objects), union(old.strings, new.strings)
  if not old.known and kinds == old.kinds and objects == old.objects and strings == old.strings then return old end
  return { kinds = kinds, objects = objects, strings = strings }
end

---The same for lists of results, in which a missing one is nil.
---@param old sower.Fact[]?
---@param new sower.Fact[]
---@return sower.Fact[]
function values.merge_lists(old, new)
  if not old then return table.move(new, 1, #new, 1, {}) end
  local merged, grew = {}, false
  for i = 1, math.max(#old, #new) do
    merged[i] = values.merge(old[i] or values.constant(nil), new[i] or values.constant(nil))
    grew = grew or merged[i] ~= old[i]
  end
  return grew and merged or old
end

---@param value sower.Fact
---@return sower.Object[]
function values.objects(value)
  local list = {}
  for object in pairs(value.objects or {}) do
    list[#list + 1] = object
  end
  table.sort(list, function(a, b) return a.id < b.id end)
  return list
end

---Whether any object that a value may be has this flag.
---@param value sower.Fact
---@param flag "special"|"joined"|"made"
---@return boolean
function values.may_be(value, flag)
  for object in pairs(value.objects or {}) do
    if object[flag] then return true end
  end
  return false
end

---What is left of a fact once a test has found the value to be of these kinds.
---@param fact sower.Fact
---@param kinds integer
---@return sower.Fact
function values.narrow(fact, kinds)
  kinds = fact.kinds & kinds
  if kinds == fact.kinds then return fact end
  local objects = values.objects(fact)
  if kinds == OBJECT and #objects == 1 and not objects[1].made then return values.constant(objects[1]) end
  return {
    kinds = kinds,
    objects = kinds & OBJECT ~= 0 and fact.objects or nil,
    strings = kinds & STRING ~= 0 and fact.strings or nil,
  }
end

---A value that has been found to be a number, or a number of one kind.
---@param value sower.Value
---@param kinds integer
---@return sower.Value
function values.as_number(value, kinds)
  kinds = value.kinds & kinds
  if kinds == value.kinds then return value end
  return { kinds = kinds, tag = TAGS[kinds] or value.tag, n = value.n, f = kinds & FLOAT ~= 0 and value.f or nil }
end

---The C that says whether a value is this constant, which is not a float.
---@param value sower.Value
---@param constant any
---@return string
function values.is(value, constant)
  local other = values.constant(constant)
  return ("%s == %s && %s == %s"):format(value.tag, other.tag, value.n, other.n)
end

---Whether the value counts as true: a boolean, or a C expression.
---@param value sower.Value
---@return boolean|string
function values.truth(value)
  if value.kinds & (NIL | FALSE) == 0 then return true end
  if value.kinds & ~(NIL | FALSE) == 0 then return false end
  if value.kinds & ~(NIL | BOOL) == 0 then return value.n end
  return ("(%s > BOOL || %s)"):format(value.tag, value.n)
end

return values
