-- Frozen tables as arrays in C. A row maps integers to constants. It is either a list, or one field of
-- several tables, which is then looked up by the table's number.
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local values = require "sower.compiler.values"

local rows = {}

local function span(map)
  local low, high, count = math.maxinteger, math.mininteger, 0
  for key in pairs(map) do
    low, high, count = math.min(low, key), math.max(high, key), count + 1
  end
  return low, high, count
end

-- An object's integer keys as a row, with what may be read from it; false if they lie too far apart.
local function row_of(object)
  if object.row ~= nil then return object.row end
  local map = {}
  local fact = values.constant(nil) ---@type sower.Fact
  for _, key in ipairs(object.keys) do
    if math.type(key) == "integer" then
      map[key], fact = object.fields[key], values.merge(fact, values.constant(object.fields[key]))
    end
  end
  local low, high, count = span(map)
  object.row = high + 0.0 - low < 4 * count + 256 and { map = map, fact = fact }
  return object.row
end

local function read_lists(visit, from, key, objects)
  local fact
  for _, object in ipairs(objects) do
    if not row_of(object) then return nil end
  end
  for _, object in ipairs(objects) do
    visit.frame.program.rows[object.id], fact = object.row.map, values.merge(fact, object.row.fact)
  end
  visit:bail_if("%s != OBJECT", from.tag)
  return visit:keep(fact, "row_get(&rows[%s], %s, %s)", from.n, key.tag, key.n)
end

local function read_column(visit, from, key, objects)
  local program, fact = visit.frame.program, nil
  local id = program.builtins["column " .. key.n].id
  program.rows[id] = program.rows[id] or {}
  for _, object in ipairs(objects) do
    program.rows[id][object.id] = object.fields[key.value]
    fact = values.merge(fact, values.constant(object.fields[key.value]))
  end
  visit:bail_if("%s != OBJECT", from.tag)
  return visit:keep(fact, "row_get(&rows[%d], INT, %s)", id, from.n)
end

---@param visit sower.Visit
---@param from sower.Value
---@param key sower.Value
---@return sower.Value? field nil if no row can serve
function rows.read(visit, from, key)
  local objects = values.objects(from)
  for _, object in ipairs(objects) do
    if not object.keys or object.strict then return nil end
  end
  if #objects == 0 or #objects == 1 and key.known then return nil end
  if key.kinds & ~values.NIL == values.INT then return read_lists(visit, from, key, objects) end
  if key.known and key.kinds == values.STRING and #objects > 2 then return read_column(visit, from, key, objects) end
end

---@param program sower.Program
---@return string[] lines
function rows.declare(program)
  local lines, directory = {}, {}
  for _, id in ipairs(lists.sorted_keys(program.rows)) do
    local items, low, high = {}, span(program.rows[id])
    for key = low, high do
      local item = values.constant(program.rows[id][key])
      items[#items + 1] = ("{%s,%s,%s}"):format(item.tag, item.n, item.f or item.n)
    end
    lines[#lines + 1] = ("static const Value row%d[] = {"):format(id)
    lines[#lines + 1] = layout.wrap(table.concat(items, ", ") .. " };", 100, "  ")
    directory[#directory + 1] = ("  [%d] = {row%d, %s, %d},"):format(id, id, values.literal(low), #items)
  end
  if directory[1] then
    lines[#lines + 1] = ("static const Row rows[] = {\n%s\n};"):format(table.concat(directory, "\n"))
  end
  return lines
end

return rows
