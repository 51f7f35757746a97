-- What a script may use: a short list of library functions that all end. Any that could loop for
-- long in C is bounded, or written in Lua where the hook can stop it.
local host = ...
local frozen = host.import "frozen"
local bounded = host.import "patterns"

local MAX_STRING, LONG = 1 << 24, 1 << 12

local function pick(from, names)
  local picked = {}
  for name in string.gmatch(names, "%S+") do
    picked[name] = from[name]
  end
  return picked
end

local safe_string = pick(string, "byte char len sub")
for _, name in ipairs { "find", "match", "gmatch", "gsub" } do
  safe_string[name] = bounded(name)
end
for name, f in pairs(pick(string, "format lower reverse upper")) do
  safe_string[name] = function(...)
    host.poll()
    return f(...)
  end
end

function safe_string.rep(text, count, separator)
  local size = #tostring(text) + #tostring(separator or "")
  if size * (count + 0.0) > MAX_STRING then error("string.rep can make 16 MiB at most", 0) end
  host.poll()
  return size == 0 and "" or string.rep(text, count, separator)
end

local safe_table = pick(table, "pack unpack")

function safe_table.move(from, first, last, at, to)
  to = to or from
  if to == from and at > first then
    for i = last - first, 0, -1 do
      to[at + i] = from[first + i]
    end
  else
    for i = 0, last - first do
      to[at + i] = from[first + i]
    end
  end
  return to
end

function safe_table.insert(list, ...)
  local size, at, value = #list, ...
  if select("#", ...) == 1 then
    at, value = size + 1, at
  end
  if not (math.type(at) == "integer" and at >= 1 and at <= size + 1) then error("insert: position out of bounds", 0) end
  for i = size, at, -1 do
    list[i + 1] = list[i]
  end
  list[at] = value
end

function safe_table.remove(list, at)
  local size = #list
  at = at or size
  if at ~= size and (at < 1 or at > size + 1) then error("remove: position out of bounds", 0) end
  local value = list[at]
  for i = at, size - 1 do
    list[i] = list[i + 1]
  end
  list[math.max(at, size)] = nil
  return value
end

function safe_table.concat(list, separator, first, last)
  first, last = first or 1, last or #list
  return table.concat(safe_table.move(list, first, last, 1, {}), separator, 1, last - first + 1)
end

function safe_table.sort(list, before)
  table.sort(list, function(a, b)
    if before then return before(a, b) end
    return a < b
  end)
end

local safe_math = pick(
  math,
  [[abs acos asin atan ceil cos exp floor fmod huge log max maxinteger min
  mininteger modf pi sin sqrt tan tointeger type ult]]
)

local library = pick(_G, "assert error ipairs rawequal select tostring type")
library.string, library.table, library.math, library.pcall = safe_string, safe_table, safe_math, host.pcall
library.SOUTH, library.NORTH, library.SIDES = "south", "north", { "south", "north" }
library.CCW, library.CW = 1, -1

function library.tonumber(text, base)
  if type(text) == "string" and #text > LONG then return nil end
  if base then return tonumber(text, base) end
  return tonumber(text)
end

function library.next(t, key) return next(frozen.shadows[t] or t, key) end

-- Lua's own order changes from run to run, and a seed must repeat a game.
function library.pairs(t)
  if type(t) ~= "table" then error(("pairs needs a table, not %s"):format(type(t)), 0) end
  local keys, i = frozen.keys(t), 0
  local contents = frozen.shadows[t] or t
  return function()
    repeat
      i = i + 1
    until keys[i] == nil or rawget(contents, keys[i]) ~= nil
    return keys[i], rawget(contents, keys[i])
  end
end

function library.setmetatable(t, meta)
  if type(meta) == "table" and rawget(meta, "__gc") ~= nil then error("finalizers (__gc) are not allowed", 0) end
  return setmetatable(t, meta)
end

function library.getmetatable(t) return type(t) == "table" and getmetatable(t) or nil end

function library.print(...)
  local words = table.pack(...)
  for i = 1, words.n do
    words[i] = tostring(words[i])
  end
  host.ask("print", table.concat(words, "\t"))
end

-- Methods of strings go through the metatable, which must not lead to the unbounded library.
getmetatable("").__index = safe_string

-- The names are for the compiler, and taken now, since a script may yet move these functions about.
host.library_names = {}
local function publish(functions, prefix)
  for name, value in next, functions do
    if type(value) == "function" then
      functions[name] = debug.getinfo(value, "S").what == "C" and value or host.framed(value)
      host.library_names[functions[name]] = prefix .. name
    elseif type(value) == "table" then
      publish(value, name .. ".")
    end
  end
end
publish(library, "")

return frozen.make_strict(library, "global")
