-- What the compiler knows about a register: the kinds of value it may hold, the value itself if
-- there is only one, and which tables or functions it may be. In C it is a tag and an int64.
local core = require "sower.core"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"

local values = {}

local NIL, FALSE, TRUE, INT, STRING, OBJECT, FLOAT = 1, 2, 4, 8, 16, 32, 64
local BOOL = FALSE | TRUE
values.NIL, values.FALSE, values.TRUE, values.BOOL = NIL, FALSE, TRUE, BOOL
values.INT, values.STRING, values.OBJECT, values.FLOAT = INT, STRING, OBJECT, FLOAT

values.MOVE_KINDS = { MOVE_SOW = 0, MOVE_TAKE = 1, MOVE_CCW = 2, MOVE_CW = 3, MOVE_WORD = 4 } -- as in core/board/moves.h
values.NOT_WHOLE = "uses a number that is not whole; math.maxinteger can stand for math.huge"
values.USE_LOCALS = "keep each value in a local variable"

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

---A fact, with the C expressions that give the value at run time.
---@class sower.Value: sower.Fact
---@field tag string
---@field n string

---@class sower.Object: sower.Node
---@field id integer
---@field fields? table
---@field proto? sower.Proto
---@field joined? boolean it stands for any string that is joined as the game runs
---@field fresh? boolean it stands for a list of constants that is made as the game runs

---@param number integer
---@return string
function values.literal(number)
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
    return values.computed(KINDS[value.type], ("WEIGHT(%d).n"):format(value.weight))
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
    tag = TAGS[kinds],
    n = values.literal(n),
  }
end

---@param kinds integer
---@param n string
---@param tag? string needed if the kinds do not settle it
---@return sower.Value
function values.computed(kinds, n, tag) return { kinds = kinds, n = n, tag = TAGS[kinds] or tag } end

---A side, from the C for its number. With `or_nobody`, -1 stands for nil.
---@param side string
---@param or_nobody? boolean
---@return sower.Value
function values.side(side, or_nobody)
  local kinds = or_nobody and STRING | NIL or STRING
  return values.computed(kinds, ("side_word(%s)"):format(side), ("(%s < 0 ? NIL : STRING)"):format(side))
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
    n = variable .. ".n",
    tag = TAGS[fact.kinds] or variable .. ".tag",
  }
end

-- Lua calls 0.0 and -0.0 equal, but a script can tell them apart.
local function identical(a, b)
  if math.type(a) == "float" then return string.pack("n", a) == string.pack("n", b) end
  return a == b
end

---What holds where two paths meet. Returns `old` itself if it already covers `new`.
---@param old sower.Fact?
---@param new sower.Fact
---@return sower.Fact
function values.merge(old, new)
  if not old or old == new then return new end
  if old.known and new.known and old.kinds == new.kinds and identical(old.value, new.value) then return old end
  local merged, grew = { kinds = old.kinds | new.kinds }, old.known or new.kinds & ~old.kinds ~= 0
  if merged.kinds & OBJECT ~= 0 then
    merged.objects = lists.copy(old.objects or {})
    for object in pairs(new.objects or {}) do
      grew = grew or not merged.objects[object]
      merged.objects[object] = true
    end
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
---@param flag "special"|"joined"|"fresh"
---@return boolean
function values.may_be(value, flag)
  for object in pairs(value.objects or {}) do
    if object[flag] then return true end
  end
  return false
end

---What is left of a fact once a test has found the value true, or false.
---@param fact sower.Fact
---@param truth boolean
---@return sower.Fact
function values.narrow(fact, truth)
  local kinds = fact.kinds & (truth and ~(NIL | FALSE) or NIL | FALSE)
  if kinds == fact.kinds then return fact end
  local objects = values.objects(fact)
  if kinds == OBJECT and #objects == 1 then return values.constant(objects[1]) end
  return { kinds = kinds, objects = truth and fact.objects or nil }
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
