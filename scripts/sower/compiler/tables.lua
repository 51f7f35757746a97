-- Reading and writing fields in compiled code: of `s`, of its marks, and of frozen tables.
local position = require "sower.compiler.position"
local values = require "sower.compiler.values"

local constant = values.constant

local tables = {}

---@param visit sower.Visit
---@param value sower.Value
function tables.refuse_metatables(visit, value)
  if values.may_be(value, "special") then visit:unsupported "uses a table that has a metatable" end
end

-- The tables that a value may be; any other kind of value is an error.
local function candidates(visit, value)
  tables.refuse_metatables(visit, value)
  if value.kinds & values.STRING ~= 0 then visit:unsupported "works on a string" end
  local list = {}
  for _, object in ipairs(values.objects(value)) do
    if not object.fields and not object.proto then visit:unsupported "picks between `s` or its marks as it runs" end
    list[#list + 1] = object.fields and object or nil
  end
  if #list == 0 then visit:bail() end
  return list
end

-- Writes a choice among the tables, in which `case(object)` sets `scratch` and returns its fact.
local function for_each_table(visit, value, case)
  local fact
  for _, object in ipairs(candidates(visit, value)) do
    visit:write("if (%s == OBJECT && %s == %d) {", value.tag, value.n, object.id)
    for _, result in ipairs(case(object)) do
      fact = values.merge(fact, result)
    end
    visit:write "} else"
  end
  visit:write "goto bail;"
  if not fact then visit:stop() end
  return values.held_in(fact, "scratch")
end

local function set_scratch(value) return ("scratch = (Value){%s, %s};"):format(value.tag, value.n) end

local function look_up(visit, object, key)
  local results, by_tag = {}, {}
  for _, candidate in ipairs(object.keys) do
    local name = constant(candidate)
    if key.known and candidate == key.value or not key.known and name.kinds & key.kinds ~= 0 then
      results[#results + 1] = constant(object.fields[candidate])
      by_tag[name.tag] = by_tag[name.tag] or {}
      table.insert(by_tag[name.tag], ("case %s: %s break;"):format(name.n, set_scratch(results[#results])))
    end
  end
  visit.frame.program.size = visit.frame.program.size + #results // 16
  visit:write("%s", set_scratch(constant(nil)))
  for _, tag in ipairs { "BOOL", "INT", "STRING", "OBJECT" } do
    if by_tag[tag] then
      visit:write("if (%s == %s) switch (%s) { %s }", key.tag, tag, key.n, table.concat(by_tag[tag], " "))
    end
  end
  if object.strict then
    visit:bail_if "scratch.tag == NIL"
  elseif not key.known or #results == 0 then
    results[#results + 1] = constant(nil)
  end
  return results
end

---@param visit sower.Visit
---@param from sower.Value
---@param key sower.Value
---@return sower.Value
function tables.read(visit, from, key)
  local field = position.read(visit, from, key)
  if field then return field end
  if key.kinds & values.FLOAT ~= 0 then visit:unsupported(values.NOT_WHOLE) end
  if from.known and key.known then
    local object = candidates(visit, from)[1]
    if object.strict and object.fields[key.value] == nil then visit:bail() end
    return constant(object.fields[key.value])
  end
  return for_each_table(visit, from, function(object) return look_up(visit, object, key) end)
end

---@param visit sower.Visit
---@param value sower.Value
---@return sower.Value
function tables.length(visit, value)
  return for_each_table(visit, value, function(object)
    local length = 0
    while object.fields[length + 1] ~= nil do
      length = length + 1
    end
    for _, key in ipairs(object.keys) do
      if math.type(key) == "integer" and key > length then visit:unsupported "takes the length of a list with gaps" end
    end
    visit:write("%s", set_scratch(constant(length)))
    return { constant(length) }
  end)
end

---Only counters and marks can be assigned to: every table is frozen.
---@param visit sower.Visit
---@param into sower.Value
---@param key sower.Value
---@param value sower.Value
function tables.write(visit, into, key, value)
  if values.may_be(into, "fresh") then visit:unsupported("changes a table that it has made; " .. values.USE_LOCALS) end
  if not into.known then visit:unsupported "picks what to assign to as it runs" end
  position.write(visit, into, key, value)
end

return tables
