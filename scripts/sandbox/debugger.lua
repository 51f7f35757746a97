-- The sandbox's half of the debugger and of coverage: sees each line, and looks into the stack.
-- While the script is stopped, these services run on a second thread.
local host = ...
local frozen = host.import "frozen"
local library = host.import "library"

local debugger = {}

local main = debug.getregistry()[1]
local places, watches, mode, depth_then, always = {}, {}, nil, 0, false
local aside = false -- a stop's own Lua is running, which must not stop

local function is_script(info) return info.source:sub(1, 1) == "@" end
local function is_users(info) return is_script(info) and info.source ~= "@scripts/referee.lua" end

-- The levels of the main thread that run a script's own code, innermost first.
local function frames(is_wanted)
  local found = {}
  for level = 0, 200 do
    local info = debug.getinfo(main, level, "Slnf") --[[@as table?]]
    if not info then break end
    if (is_wanted or is_users)(info) then
      found[#found + 1], info.level = info, level
    end
  end
  return found
end

local function named_functions()
  local named = {}
  local owner = host.script
  for _, key in ipairs(frozen.keys(owner)) do
    local value = owner[key]
    if type(key) == "string" and type(value) == "function" and frozen.is_script(value) then named[key] = value end
  end
  return named
end

function debugger.functions() return frozen.keys(named_functions()) end

---The parameters of a step, after `self`.
function debugger.parameters(name)
  local step, names = named_functions()[name], {}
  for i = 2, debug.getinfo(step, "u").nparams do
    names[i - 1] = debug.getlocal(step, i)
  end
  names[#names + 1] = debug.getinfo(step, "u").isvararg and "..." or nil
  return table.concat(names, ", ")
end

local function ask_aside(...)
  aside = true
  local due, why = host.ask("aside", ...)
  aside = false
  return due, why
end

local function is_due(stop)
  if not stop.condition then return true end
  return ask_aside("holds", stop.condition)
end

local function trace(line, real)
  if aside then return end
  if type(line) == "string" then return host.ask("stopped", line) end
  if not (real or always) or mode == "error" then return end
  local info = debug.getinfo(2, "Sf")
  if not is_script(info) then return end
  local here = ("%s:%d"):format(info.source:sub(2), line)
  local stops, reasons = is_users(info) and (mode == "step" or mode == "next" and #frames() <= depth_then), {}
  local function consider(stop, change)
    local due, why = is_due(stop)
    if due then
      stops, reasons[#reasons + 1] = true, change
      reasons[#reasons + 1] = why
    end
  end
  for i, watch in ipairs(watches) do
    local change = ask_aside("change", i, is_users(info) and here)
    if change then consider(watch.stop, change) end
  end
  for _, place in ipairs(places) do
    if place.line == here or place.func == info.func and place.first == line then consider(place.stop) end
  end
  if stops then host.ask("stopped", reasons[1] and table.concat(reasons, "; ")) end
end

---@param stops sower.Stop[]
---@param is_bot boolean a bot has no moves that are only being tried
function debugger.arm(stops, first_mode, is_bot)
  local named = named_functions()
  places, watches, mode, always, aside = {}, {}, first_mode, is_bot, false
  for _, stop in ipairs(stops) do
    if stop.kind == "line" then table.insert(places, { stop = stop, line = stop.where }) end
    if stop.kind == "change" then table.insert(watches, { stop = stop, seen = {} }) end
    local func = stop.kind == "function" and named[stop.where]
    if func then
      table.insert(places, { stop = stop, func = func, first = frozen.keys(debug.getinfo(func, "L").activelines)[1] })
    end
  end
  host.keep("tracer", trace)
end

function debugger.resume(next_mode)
  mode, depth_then = next_mode, #frames()
end

function debugger.stack()
  local stack, names = {}, {}
  for name, f in pairs(named_functions()) do
    names[f] = name
  end
  for i, info in ipairs(frames()) do
    stack[i] =
      { path = info.source:sub(2), line = info.currentline, name = names[info.func] or info.name or "a function" }
  end
  return stack
end

local function show(value, depth)
  if type(value) == "string" then return ("%q"):format(value) end
  if type(value) == "userdata" and getmetatable(value) == "s" then return "(the position, or a mark: see `board`)" end
  if value == host.script then return "(this script's table)" end
  if type(value) ~= "table" then return tostring(value) end
  if depth > 1 then return "{...}" end
  local items = {}
  for i, key in ipairs(frozen.keys(value)) do
    items[i] = i > 30 and "..." or (key == i and "" or tostring(key) .. " = ") .. show(value[key], depth + 1)
    if i > 30 then break end
  end
  return "{ " .. table.concat(items, ", ") .. " }"
end

local function locals_of(frame)
  local names, variables = {}, {}
  for i = 1, frame and 255 or 0 do
    local name, value = debug.getlocal(main, frame.level, i)
    if not name then break end
    if name:sub(1, 1) ~= "(" then
      names[#names + 1], variables[name] = name, { value }
    end
  end
  return names, variables
end

function debugger.locals(index)
  local names, variables = locals_of(frames()[index])
  for i, name in ipairs(names) do
    local value = variables[name][1]
    local hole = math.type(value) == "integer"
      and (name:find "hole" or name:find "pit" or name == "last")
      and host.ask("hole_name", value)
    names[i] = ("  %s = %s%s"):format(name, show(value, 0), hole and " (" .. hole .. ")" or "")
  end
  return #names > 0 and table.concat(names, "\n") or "  no locals"
end

-- What Lua typed by the user sees in a call. `used` gains the names of the variables that it reads.
local function scope(frame, used)
  local _, variables = locals_of(frame)
  for i = 1, frame and debug.getinfo(frame.func, "u").nups or 0 do
    local name, value = debug.getupvalue(frame.func, i)
    variables[name] = variables[name] or { value }
  end
  return setmetatable({}, {
    __index = function(_, name)
      if not variables[name] then return library[name] end
      used[name] = true
      return variables[name][1]
    end,
    __newindex = function(_, name) error(("`%s` can be looked at here, but not set"):format(name), 0) end,
  })
end

function debugger.evaluate(index, source)
  local env = scope(frames()[index] or frames(is_script)[1], {})
  local chunk, problem = load("return " .. source, "=debug", "t", env)
  if not chunk then
    chunk, problem = load(source, "=debug", "t", env)
  end
  local results = table.pack((chunk or error(problem, 0))())
  for i = 1, results.n do
    results[i] = show(results[i], 0)
  end
  return results.n > 0 and table.concat(results, "\t") or nil
end

local function try(expression, env) return pcall(assert(load("return " .. expression, "=debug", "t", env))) end

---Whether a stop's condition holds in the innermost call. One that fails stops too, and says why.
---@param event? table its fields are variables too
function debugger.holds(condition, event)
  local env = scope(frames(is_script)[1], {})
  for name, value in pairs(event or {}) do
    rawset(env, name, value)
  end
  local ok, result = try(condition, env)
  if ok then return result and true or false end
  return true, ("the condition `%s` failed: %s"):format(condition, tostring(result):gsub("^debug:%d+: ", ""))
end

---How a watched value has changed since the line before, if it has. A value that needs a variable
---is followed within each function, since another function may have its own variable of that name.
---@param here string|false the line that is about to run, unless it is the referee's
function debugger.change(index, here)
  local watch, frame, used = watches[index], frames(is_script)[1], {}
  local ok, value = try(watch.stop.where, scope(frame, used))
  used.s, used.self = nil, nil
  local key = (not ok or next(used)) and frame.func or "everywhere"
  local before, now = watch.seen[key], ok and (here or key == "everywhere") and show(value, 0)
  watch.seen[key] = now and { value = now, line = here or before and before.line }
  if not (before and now) or before.value == now then return nil end
  local place = before.line and " at " .. before.line or ""
  return ("%s changed from %s to %s%s"):format(watch.stop.where, before.value, now, place)
end

local covered = {}

---Starts noting the lines that run.
function debugger.cover()
  host.keep("tracer", function(line)
    local source = debug.getinfo(2, "S").source
    covered[source] = covered[source] or {}
    covered[source][line] = true
  end)
end

function debugger.covered() return covered end

return debugger
