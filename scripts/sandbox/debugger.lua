-- The sandbox's half of the debugger and of coverage: sees each line, and looks into the stack.
-- While the script is stopped, these services run on a second thread.
local host = ...
local frozen = host.import "frozen"
local library = host.import "library"

local debugger = {}

local main = debug.getregistry()[1]
local lines, entries, mode, depth_then, always = {}, {}, nil, 0, false

local function is_users(info) return info.source:sub(1, 1) == "@" and info.source ~= "@scripts/referee.lua" end

-- The levels of the main thread that run a script's own code, innermost first.
local function frames()
  local found = {}
  for level = 0, 200 do
    local info = debug.getinfo(main, level, "Slnf") --[[@as table?]]
    if not info then break end
    if is_users(info) then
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

local function trace(line, real)
  if type(line) == "string" then return host.ask("stopped", line) end
  if not (real or always) or mode == "error" then return end
  local info = debug.getinfo(2, "Sf")
  if not is_users(info) then return end
  if
    lines[info.source:sub(2) .. ":" .. line]
    or entries[info.func] == line
    or mode == "step"
    or mode == "next" and #frames() <= depth_then
  then
    host.ask "stopped"
  end
end

---@param stops string[] such as "line rules/uthi.lua:12" and "function capture"
---@param is_bot boolean a bot has no moves that are only being tried
function debugger.arm(stops, first_mode, is_bot)
  local named = named_functions()
  lines, entries, mode, always = {}, {}, first_mode, is_bot
  for _, stop in ipairs(stops) do
    local kind, where = stop:match "^(%l+) (.*)$"
    if kind == "line" then lines[where] = true end
    if kind == "function" and named[where] then
      entries[named[where]] = frozen.keys(debug.getinfo(named[where], "L").activelines)[1]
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

function debugger.evaluate(index, source)
  local frame = frames()[index]
  local _, variables = locals_of(frame)
  for i = 1, frame and debug.getinfo(frame.func, "u").nups or 0 do
    local name, value = debug.getupvalue(frame.func, i)
    variables[name] = variables[name] or { value }
  end
  local env = setmetatable({}, {
    __index = function(_, name)
      if variables[name] then return variables[name][1] end
      return library[name]
    end,
    __newindex = function(_, name) error(("`%s` can be looked at here, but not set"):format(name), 0) end,
  })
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
