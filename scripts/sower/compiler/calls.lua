-- Calls in compiled code. A script's function is inlined, unless it calls itself or the C would grow too
-- large: then it becomes a routine, which is analysed once for all of its callers.
local Frame = require "sower.compiler.flow"
local builtins = require "sower.compiler.builtins"
local lists = require "sower.base.lists"
local position = require "sower.compiler.position"
local values = require "sower.compiler.values"

local calls = {}

-- No function that costs more than WORTH_SHARING is copied again beyond the budget, which is about
-- a second and a half of the C compiler's time.
local BUDGET, WORTH_SHARING = 3500, 60

local function results_in(facts, variable_for)
  local results = {}
  for i, fact in ipairs(facts) do
    results[i] = values.held_in(fact, variable_for(i))
  end
  return results
end

local function times_inside(frame, callee)
  if not frame then return 0 end
  return times_inside(frame.caller, callee) + (frame.callee == callee and 1 or 0)
end

-- There is a routine for each set of frozen tables and functions that is passed, such as `s` and `self`.
local function routine_for(visit, callee, passed)
  local program, key = visit.frame.program, { callee.id, visit.frame.mode, visit.frame.entry }
  for _, value in ipairs(passed) do
    key[#key + 1] = value.known and value.kinds == values.OBJECT and value.n or ""
  end
  local name = table.concat(key, " ")
  if not program.routines[name] then
    program.routines[name] = Frame.new(program, callee, visit.frame.mode)
    program.routines[name].entry = visit.frame.entry
  end
  callee.has_routine = true
  return program.routines[name]
end

local function call_routine(visit, closure, callee, arguments)
  local passed = { closure }
  for i = 1, callee.proto.parameters do
    passed[i + 1] = arguments[i] or values.constant(nil)
  end
  local routine = routine_for(visit, callee, passed)
  routine.parameters = values.merge_lists(routine.parameters, passed)
  local received = results_in(routine.parameters, function(i) return ("in[%d]"):format(i - 1) end)
  visit:join(routine.readers)
  routine:enter({ table.unpack(received, 2) }, received[1])

  visit:write("{ const Value given[] = {%s};", table.concat(lists.map(passed, values.in_c), ", "))
  visit:write("Value got[%d]; CALL(%d, given, got);", #(routine.results or {}) + 1, routine.id)
  visit:write("if (UNLIKELY(d.status)) goto %s;", visit.frame.exit)
  local results = {}
  for i, fact in ipairs(routine.results or {}) do
    results[i] = visit:keep(fact, "got[%d]", i - 1)
  end
  visit:write "}"
  if not routine.results then visit:bail() end
  return results
end

local function needs_routine(visit, callee)
  local program, depth = visit.frame.program, times_inside(visit.frame, callee)
  if visit.frame.calls[visit.pc .. " " .. callee.id] then return false end
  if callee.proto.vararg then return depth > 1 and visit:unsupported "calls itself with `...`" end
  local first = program.copies[callee.proto]
  local is_costly = program.shares and first and program.cost + first.cost > BUDGET and first.cost > WORTH_SHARING
  return callee.has_routine or depth > 1 or is_costly and not callee.library
end

local function call_script(visit, closure, callee, arguments)
  if needs_routine(visit, callee) then return call_routine(visit, closure, callee, arguments) end
  local frame = visit:inline(callee, arguments, false, closure)
  visit.frame.program.copies[callee.proto] = visit.frame.program.copies[callee.proto] or frame
  if not frame.results then visit:stop() end
  return results_in(frame.results, function(i) return frame:result(i) end)
end

-- Compiled code has nil for a result that is not there, and these functions can tell the two apart.
local COUNTS_ARGUMENTS = lists.set { "select", "type", "table.insert", "math.type", "math.min", "math.max" }

local function call_builtin(visit, name, arguments)
  local method, last = name:match "^s%.(.*)", arguments[#arguments]
  if method then
    local s, receiver = visit.frame.program.builtins.s, arguments[1]
    if not (receiver and receiver.objects and receiver.objects[s]) then visit:bail() end
    if not receiver.known then visit:bail_if("!(%s)", values.is(receiver, s)) end
    return position.call(visit, method, { values.constant(s), table.unpack(arguments, 2) })
  end
  if COUNTS_ARGUMENTS[name] and arguments.open and last and last.kinds & values.NIL ~= 0 then
    visit:may_go_astray()
    visit:bail_if("%s == NIL", last.tag)
  end
  if builtins[name] then return builtins[name](visit, arguments) end
  local written = visit.frame.program.library[name]
    or visit:unsupported(("calls `%s`, which is not compiled"):format(name))
  return call_script(visit, values.constant(written), written, arguments)
end

---@param visit sower.Visit
---@param callee sower.Value
---@param arguments sower.Value[]|{ open: boolean } `open` if they end with the results of a call, or with `...`
---@return sower.Value[] results
function calls.call(visit, callee, arguments)
  return visit:for_object(callee, function(one, object)
    if object.proto then return call_script(visit, one, object, arguments) end
    if object.joined or not object.builtin then visit:bail() end
    return call_builtin(visit, object.builtin, arguments)
  end)
end

return calls
