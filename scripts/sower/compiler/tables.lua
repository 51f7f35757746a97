-- Reading and writing fields in compiled code: of `s`, of its marks, and of frozen tables.
local values = require "sower.compiler.values"

local constant, computed = values.constant, values.computed
local BOOL, INT, OBJECT = values.BOOL, values.INT, values.OBJECT

local tables = {}

local function find(list, name)
  for i, field in ipairs(list) do
    if field.name == name then return i - 1, field end
  end
end

local function builtin_of(value) return value.known and value.kinds == OBJECT and value.value.builtin or "" end

local function mark_of(visit, value) return find(visit.frame.program.plan.marks, builtin_of(value):match "^s%.(.*)") end

---The C for an integer that has to lie in a range.
---@param visit sower.Visit
---@param value sower.Value
---@param low integer|string
---@param high integer|string
---@return string
function tables.ranged(visit, value, low, high)
  local n = visit:integer(value)
  visit:bail_if("%s < %s || %s > %s", n, low, n, high)
  return n
end

---@param visit sower.Visit
---@param value sower.Value
function tables.refuse_metatables(visit, value)
  if values.may_be(value, "special") then visit:unsupported "uses a table that has a metatable" end
end

-- The value of a counter or a mark, from the C for its cell.
local function from_cell(visit, field, cell)
  visit:write("scratch.n = %s;", cell)
  if field.kind == "side" then return values.side("scratch.n - 1", true) end
  if field.kind == "hole" then return computed(INT | values.NIL, "scratch.n", "(scratch.n ? INT : NIL)") end
  return computed(field.kind == "switch" and BOOL or INT, "scratch.n")
end

local function to_cell(visit, field, value)
  if field.kind == "number" then return tables.ranged(visit, value, field.min, field.max) end
  if field.kind == "switch" then
    visit:bail_if("%s != BOOL", value.tag)
    return value.n
  end
  if field.kind == "hole" then
    visit:bail_if("%s != NIL && (%s != INT || %s < 1 || %s > board.holes)", value.tag, value.tag, value.n, value.n)
    return value.n
  end
  visit:bail_if("%s != NIL && !is_side(%s, %s)", value.tag, value.tag, value.n)
  return ("%s == NIL ? 0 : side_of(%s) + 1"):format(value.tag, value.n)
end

local function field_of_s(visit, key)
  local program = visit.frame.program
  if not key.known then visit:unsupported "picks a field of `s` as it runs" end
  if key.value == "mover" then return values.side "d.side" end
  if key.value == "opponent" then return values.side "!d.side" end
  local index, counter = find(program.plan.counters, key.value)
  if index then return from_cell(visit, counter, ("d.at[board.counters_at + %d]"):format(index)) end
  if not (program.methods[key.value] or find(program.plan.marks, key.value)) then visit:bail() end
  return constant(program.builtins["s." .. key.value])
end

local function read_mark(visit, index, mark, key)
  local pit = tables.ranged(visit, key, 1, "board.pits")
  return from_cell(visit, mark, ("%s > board.holes ? 0 : d.at[board_mark(&board, %d, %s - 1)]"):format(pit, index, pit))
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
  if builtin_of(from) == "s" then return field_of_s(visit, key) end
  local index, mark = mark_of(visit, from)
  if index then return read_mark(visit, index, mark, key) end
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
  if visit.frame.mode ~= "play" then visit:bail() end
  local index, mark = mark_of(visit, into)
  if index then
    local hole = tables.ranged(visit, key, 1, "board.holes")
    return visit:write("do_set_mark(&d, %d, %s - 1, %s);", index, hole, to_cell(visit, mark, value))
  end
  if builtin_of(into) ~= "s" then visit:bail() end
  if not key.known then visit:unsupported "picks a field of `s` as it runs" end
  local number, counter = find(visit.frame.program.plan.counters, key.value)
  if not counter then return visit:bail() end
  visit:write("do_set_counter(&d, %d, %s);", number, to_cell(visit, counter, value))
end

return tables
