-- The functions of the library that are written straight into C.
local heap = require "sower.compiler.heap"
local lists = require "sower.base.lists"
local numbers = require "sower.compiler.numbers"
local tables = require "sower.compiler.tables"
local values = require "sower.compiler.values"

local constant = values.constant

---@type table<string, fun(visit: sower.Visit, arguments: sower.Value[]): sower.Value[]?>
local builtins = lists.copy(numbers.library)

function builtins.error(visit) visit:bail() end

function builtins.assert(visit, arguments)
  local truth = values.truth(arguments[1] or constant(nil))
  if not truth then visit:bail() end
  if truth ~= true then visit:bail_if("!%s", truth) end
  return arguments
end

function builtins.ipairs(visit, arguments)
  local list = arguments[1] or visit:bail()
  return { constant(visit.frame.program.builtins.next_item), visit:keep(list, "%s", values.in_c(list)), constant(0) }
end

function builtins.select(visit, arguments)
  local which = arguments[1] or constant(nil)
  if which.value == "#" then return { constant(#arguments - 1) } end
  if math.type(which.value) ~= "integer" or which.value < 1 then visit:unsupported "selects an argument as it runs" end
  return { table.unpack(arguments, math.min(which.value, #arguments) + 1) }
end

local MOST_UNPACKED = 16

builtins["table.unpack"] = function(visit, arguments)
  if #arguments ~= 1 then visit:unsupported "unpacks part of a list" end
  return visit:for_object(visit:looked_at(arguments[1]), function(one)
    local length, items = tables.length(visit, one), {}
    local count = length.value or heap.inspect(visit, one).longest
    if count > MOST_UNPACKED then visit:unsupported "unpacks a list that may be long" end
    for i = 1, count do
      items[i] = tables.read(visit, one, constant(i))
    end
    return items
  end)
end

-- `names` gives the result for each tag.
local function name_by_tag(visit, value, names, name_of_object)
  local cases = {}
  for _, tag in ipairs { "NIL", "BOOL", "INT", "FLOAT", "STRING", "OBJECT" } do
    local function work()
      if tag ~= "OBJECT" or not name_of_object then return { constant(names[tag]) } end
      return visit:for_object(value, function(_, object) return { constant(name_of_object(object)) } end)
    end
    local when = value.kinds & ~values[tag] ~= 0 and ("%s == %s"):format(value.tag, tag) or nil
    if value.kinds & values[tag] ~= 0 then cases[#cases + 1] = { when = when, work = work } end
  end
  return visit:choose(cases)
end

builtins["math.type"] = function(visit, arguments)
  return name_by_tag(visit, arguments[1] or visit:bail(), { INT = "integer", FLOAT = "float" })
end

function builtins.type(visit, arguments)
  local names = { NIL = "nil", BOOL = "boolean", INT = "number", FLOAT = "number", STRING = "string" }
  return name_by_tag(visit, arguments[1] or visit:bail(), names, function(object)
    if object.builtin and not object.joined then visit:unsupported "asks the type of `s` or of a built-in function" end
    return object.joined and "string" or object.proto and "function" or "table"
  end)
end

-- These two are for `pairs`, in library.lua. A frozen table has all its keys among the others.

function builtins.highest_key(visit, arguments)
  return visit:for_object(arguments[1], function(one, object)
    if not tables.is_table(object) then visit:bail() end
    return { object.made and heap.length(visit, one, true) or constant(-2) }
  end)
end

function builtins.other_keys(visit, arguments)
  return visit:for_object(arguments[1], function(one, object)
    if not tables.is_table(object) then visit:bail() end
    local keys = object.keys or lists.sorted_keys(heap.inspect(visit, one).slots)
    local list = visit.frame.program.builtins[("keys %d %d"):format(object.id, #keys)]
    list.builtin, list.keys, list.fields = nil, {}, keys
    for i, key in ipairs(keys) do
      if object.made and type(key) ~= "string" then
        visit:unsupported "loops over keys that are not numbers or strings"
      end
      list.keys[i] = i
    end
    return { constant(list) }
  end)
end

return builtins
