-- Reading and writing fields in compiled code: of `s`, of its marks, of frozen tables and of made ones.
local heap = require "sower.compiler.heap"
local numbers = require "sower.compiler.numbers"
local position = require "sower.compiler.position"
local rows = require "sower.compiler.rows"
local values = require "sower.compiler.values"

local constant = values.constant

local tables = {}

---@param visit sower.Visit
---@param value sower.Value
function tables.refuse_metatables(visit, value)
  if values.may_be(value, "special") then visit:unsupported "uses a table that has a metatable" end
end

local function refuse_strings(visit, value)
  tables.refuse_metatables(visit, value)
  if value.kinds & values.STRING ~= 0 then visit:unsupported "works on a string" end
end

---Whether an object is a table, frozen or made.
---@param object sower.Object
---@return boolean
function tables.is_table(object) return object.fields ~= nil or object.made == true and not object.proto end

-- A frozen table's field, by a key that is not known.
local function look_up(visit, object, key)
  local fact = not object.strict and constant(nil) or nil ---@type sower.Fact?
  local by_tag, variable = {}, visit:temporary()
  for _, candidate in ipairs(object.keys) do
    local name, field = constant(candidate), constant(object.fields[candidate])
    if name.kinds & key.kinds ~= 0 then
      if name.f then visit:unsupported "looks up a table that has a fraction as a key" end
      fact, by_tag[name.tag] = values.merge(fact, field), by_tag[name.tag] or {}
      table.insert(by_tag[name.tag], ("case %s: %s = %s; break;"):format(name.n, variable, values.in_c(field)))
    end
  end
  if not fact then visit:bail() end
  visit.frame.program.size = visit.frame.program.size + #object.keys // 16
  visit:write("%s = NOTHING;", variable)
  for _, tag in ipairs { "BOOL", "INT", "STRING", "OBJECT" } do
    if by_tag[tag] then
      visit:write("if (%s == %s) switch (%s) { %s }", key.tag, tag, key.n, table.concat(by_tag[tag], " "))
    end
  end
  if object.strict then visit:bail_if("%s.tag == NIL", variable) end
  return values.held_in(assert(fact), variable)
end

local function read_frozen(visit, from, object, key)
  if key.known then
    if object.strict and object.fields[key.value] == nil then visit:bail() end
    return constant(object.fields[key.value])
  end
  if key.kinds & ~values.NUMBER ~= 0 or key.kinds == values.INT or object.strict then
    return rows.read(visit, from, key) or look_up(visit, object, key)
  end
  return visit:choose({
    {
      when = key.tag .. " == INT",
      work = function() return { tables.read(visit, from, values.as_number(key, values.INT)) } end,
    },
    { work = function() return { look_up(visit, object, values.as_number(key, values.FLOAT)) } end },
  })[1]
end

-- Does some work for each name of a field of `s` that a key may be.
local function for_name(visit, object, key, work)
  if object.builtin ~= "s" or key.known or not key.strings then return work(key) end
  local cases = {}
  for i, name in ipairs(heap.names_for(visit, key)) do
    cases[i] = { when = values.is(key, name), work = function() return work(constant(name)) end }
  end
  return visit:choose(cases)
end

---@param visit sower.Visit
---@param from sower.Value
---@param key sower.Value
---@return sower.Value
function tables.read(visit, from, key)
  refuse_strings(visit, from)
  return rows.read(visit, from, key)
    or visit:for_object(from, function(one, object)
      if object.fields then return { read_frozen(visit, one, object, numbers.as_key(visit, key)) } end
      if tables.is_table(object) then return { heap.read(visit, one, numbers.as_key(visit, key)) } end
      return for_name(visit, object, key, function(name) return { position.read(visit, one, name) or visit:bail() } end)
    end)[1]
end

---@param visit sower.Visit
---@param value sower.Value
---@return sower.Value
function tables.length(visit, value)
  refuse_strings(visit, value)
  return visit:for_object(value, function(one, object)
    if not tables.is_table(object) then visit:bail() end
    if object.made then return { heap.length(visit, one) } end
    local length = 0
    while object.fields[length + 1] ~= nil do
      length = length + 1
    end
    for _, key in ipairs(object.keys) do
      if math.type(key) == "integer" and key > length then visit:unsupported "takes the length of a list with gaps" end
    end
    return { constant(length) }
  end)[1]
end

---Only counters, marks and made tables can be assigned to: every other table is frozen.
---@param visit sower.Visit
---@param into sower.Value
---@param key sower.Value
---@param value sower.Value
function tables.write(visit, into, key, value)
  visit:for_object(into, function(one, object)
    if object.made and not object.proto then return heap.write(visit, one, numbers.as_key(visit, key), value) end
    return for_name(visit, object, key, function(name) position.write(visit, one, name, visit:looked_at(value)) end)
  end)
end

return tables
