-- The parts of the sandbox's library that are easiest to say in Lua. They never run as they stand: they are
-- compiled along with the script that calls them. A failed `assert` hands the call to the interpreter.
local bytecode = require "sower.compiler.bytecode"

---@type table<string, function> the functions of builtins.lua
local builtin = {}
local library = {}

function library.call(f, ...) return (f(...)) end

library["table.insert"] = function(list, ...)
  local size, at, value = #list, ...
  if builtin.select("#", ...) == 1 then
    list[size + 1] = at
  else
    builtin.assert(builtin["math.type"](at) == "integer" and at > 0 and at - 1 <= size)
    for i = size + 1, at + 1, -1 do
      list[i] = list[i - 1]
    end
    list[at] = value
  end
end

library["table.remove"] = function(list, at)
  local size = #list
  local last = at or size
  builtin.assert(last == size or last >= 1 and last <= size + 1)
  local removed = list[last]
  while last < size do
    list[last], last = list[last + 1], last + 1
  end
  builtin.assert(last % 1 == 0)
  list[last] = nil
  return removed
end

local function precedes(a, b, before)
  if before then return before(a, b) end
  return a < b
end

local function order_pair(list, i, j, before)
  if not precedes(list[j], list[i], before) then return false end
  list[i], list[j] = list[j], list[i]
  return true
end

-- Sorts the ends and the middle, splits the rest around that middle value, and returns where it lands.
local function partition(list, low, high, before)
  local middle = (low + high) // 2
  order_pair(list, low, high, before)
  if high - low == 1 then return nil end
  if not order_pair(list, low, middle, before) then order_pair(list, middle, high, before) end
  if high - low == 2 then return nil end
  local pivot, i, j = list[middle], low + 1, high - 2
  list[middle], list[high - 1] = list[high - 1], pivot
  while true do
    while precedes(list[i], pivot, before) do
      i = builtin.assert(i < high - 1) and i + 1
    end
    while precedes(pivot, list[j], before) do
      j = builtin.assert(j >= i) and j - 1
    end
    if j < i then break end
    list[i], list[j], i, j = list[j], list[i], i + 1, j - 1
  end
  list[high - 1], list[i] = list[i], list[high - 1]
  return i
end

-- Lua's sort is not stable, so this makes the same comparisons in the same order. On longer lists Lua may
-- choose its pivots at random.
library["table.sort"] = function(list, before)
  builtin.assert(builtin.type(list) == "table" and #list <= 128)
  local lows, highs, waiting = { 1 }, { #list }, 1
  while waiting > 0 do
    local low, high = lows[waiting], highs[waiting]
    local split = low < high and partition(list, low, high, before)
    if split then
      local left_first = split - low < high - split and 1 or 0
      lows[waiting + left_first], highs[waiting + left_first] = low, split - 1
      lows[waiting + 1 - left_first], highs[waiting + 1 - left_first] = split + 1, high
    end
    waiting = waiting + (split and 1 or -1)
  end
end

-- In the sandbox, `pairs` goes through the keys that there were at its start, in order.
function library.pairs(t)
  local keys, visited = {}, 0
  for key = -1, builtin.highest_key(t) do
    if t[key] ~= nil then keys[#keys + 1] = key end
  end
  for _, key in builtin.ipairs(builtin.other_keys(t)) do
    if t[key] ~= nil then keys[#keys + 1] = key end
  end
  return function()
    while visited < #keys do
      visited = visited + 1
      local key = keys[visited]
      if t[key] ~= nil then return key, t[key] end
    end
  end
end

local function link(f, name, builtins)
  local object = builtins["library " .. name]
  if object.proto then return object end
  object.builtin, object.library, object.proto, object.upvalues = nil, true, bytecode.read(string.dump(f)), {}
  for i = 1, debug.getinfo(f, "u").nups do
    local called, value = debug.getupvalue(f, i)
    object.upvalues[i] = value == builtin and { id = 0, fields = builtins } or link(value, called, builtins)
  end
  return object
end

---@param builtins table<string, sower.Object>
---@return table<string, sower.Object> functions linked on demand
return function(builtins)
  return setmetatable(
    {},
    { __index = function(_, name) return library[name] and link(library[name], name, builtins) end }
  )
end
