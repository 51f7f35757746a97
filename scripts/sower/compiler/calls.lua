-- Calls in compiled code: a script's own functions, the primitives, and a few from the library.
local position = require "sower.compiler.position"
local tables = require "sower.compiler.tables"
local values = require "sower.compiler.values"

local constant, computed = values.constant, values.computed
local NIL, INT, OBJECT = values.NIL, values.INT, values.OBJECT

local calls = {}

local function results_of(frame)
  local results = {}
  for i, fact in ipairs(frame.results or {}) do
    results[i] = values.held_in(fact, frame:result(i))
  end
  return results
end

---@type table<string, fun(visit: sower.Visit, arguments: sower.Value[]): sower.Value[]?>
local builtins = {}

for name, operator in pairs { ["math.max"] = "int_max", ["math.min"] = "int_min" } do
  builtins[name] = function(visit, arguments)
    local n = visit:integer(arguments[1] or constant(nil))
    for i = 2, #arguments do
      if arguments[i].kinds & NIL ~= 0 then visit:may_go_astray() end -- it may be a result that is not there
      n = ("%s(%s, %s)"):format(operator, n, visit:integer(arguments[i]))
    end
    return { computed(INT, n) }
  end
end

builtins["math.abs"] = function(visit, arguments)
  return { computed(INT, ("int_abs(%s)"):format(visit:integer(arguments[1] or constant(nil)))) }
end

function builtins.error(visit) visit:bail() end

function builtins.assert(visit, arguments)
  local truth = values.truth(arguments[1] or constant(nil))
  if not truth then visit:bail() end
  if truth ~= true then visit:bail_if("!%s", truth) end
  return arguments
end

function builtins.ipairs(visit, arguments)
  if not arguments[1] then visit:bail() end
  visit:write("scratch = (Value){%s, %s};", arguments[1].tag, arguments[1].n)
  return { constant(visit.frame.program.builtins.next_item), values.held_in(arguments[1], "scratch"), constant(0) }
end

---@param visit sower.Visit
---@param callee sower.Value
---@param arguments sower.Value[]
---@return sower.Value[] results
function calls.call(visit, callee, arguments)
  tables.refuse_metatables(visit, callee)
  if callee.kinds & OBJECT == 0 then visit:bail() end
  if not callee.known then visit:unsupported "picks a function to call as it runs" end
  local object = callee.value
  if object.fields or object.joined then visit:bail() end
  if object.proto then
    local frame = visit:inline(object, arguments)
    if not frame.results then visit:stop() end
    return results_of(frame)
  end
  local method = object.builtin:match "^s%.(.*)"
  if method then return position.call(visit, method, arguments) end
  if builtins[object.builtin] then
    return builtins[object.builtin](visit, arguments) --[[@as sower.Value[] ]]
  end
  return visit:unsupported(("calls `%s`, which is not compiled"):format(object.builtin))
end

return calls
